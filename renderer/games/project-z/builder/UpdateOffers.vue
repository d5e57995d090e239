<script setup lang="ts">
import { computed } from 'vue'
import { CARD_KIND, WEAPON_KIND, SURVIVAL_KIND } from '@shared/games/project-z/collection'
import type { TeamEdit } from '@shared/games/project-z/roster/commands'
import type { Team } from '@shared/games/project-z/roster/team'
import { leavingWith, offeredUpdates } from '@shared/games/project-z/roster/updates'
import { useCollection } from '@renderer/kit/use-collection'
import AppNotice from '@renderer/ui/AppNotice.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import ChangeList from '../parts/ChangeList.vue'

const props = defineProps<{ team: Team }>()
const emit = defineEmits<{ edit: [edit: TeamEdit] }>()
const cards = useCollection(CARD_KIND).own
const weapons = useCollection(WEAPON_KIND).own
const survival = useCollection(SURVIVAL_KIND).own
const updates = computed(() =>
  offeredUpdates(props.team, {
    cards: cards.value,
    weapons: weapons.value,
    survival: survival.value,
  }),
)
const lossOf = (edit: TeamEdit) =>
  edit.type === 'update-card' ? leavingWith(props.team, edit.cardId, edit.card) : ''
</script>

<template>
  <AppNotice v-for="{ id, title, changes, edit } in updates" :key="id">
    <b>{{ title }}</b>
    has changed in your collection.
    <ChangeList :changes="changes" />
    <p v-if="lossOf(edit)">The team would lose {{ lossOf(edit) }}.</p>
    <template #actions>
      <AppButton :label="`Take the update to ${title}`" @click="emit('edit', edit)">
        Take the update
      </AppButton>
    </template>
  </AppNotice>
</template>
