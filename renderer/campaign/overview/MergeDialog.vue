<script setup lang="ts">
import { computed, ref } from 'vue'
import { playersOf } from '@shared/campaign/campaign'
import { consequencesOf } from '@shared/campaign/reports/consequences'
import { namesakeOf } from '@shared/campaign/season/names'
import { byId } from '@shared/core/by-id'
import type { Player } from '@shared/core/game'
import { useOpenCampaign } from '../../kit/use-campaign'
import AppDialog from '../../ui/AppDialog.vue'
import AppNotice from '../../ui/AppNotice.vue'
import AppButton from '../../ui/controls/AppButton.vue'
import SelectField from '../../ui/fields/SelectField.vue'
import ChangeList from '../results/ChangeList.vue'

/** Merges `player` into another entry for the same person, after saying what will change. */
const props = defineProps<{ player: Player }>()
const emit = defineEmits<{ close: [] }>()
const { campaign, dispatch } = useOpenCampaign()
const others = playersOf(campaign.value).filter(({ id }) => id !== props.player.id)
const options = [
  { value: '', label: 'Choose a player', disabled: true },
  ...others.map(({ id, name }) => ({ value: id, label: name })),
]
// The stored names are compared, since "Sam (2)" does not look like "Sam".
const asTyped = ({ id, name }: Player) => ({ id, name: campaign.value.players[id]?.name ?? name })
const intoId = ref(namesakeOf(asTyped(props.player).name, others.map(asTyped))?.id ?? '')
const into = computed(() => byId(others, intoId.value))
const command = computed(
  () => ({ type: 'merge-player', id: props.player.id, intoId: intoId.value }) as const,
)
const foreseen = computed(
  () => into.value && consequencesOf(campaign.value, command.value, new Date().toISOString()),
)

async function merge() {
  emit('close')
  await dispatch(command.value)
}
</script>

<template>
  <AppDialog :title="`Merge ${player.name}`" @close="emit('close')">
    <SelectField
      v-model="intoId"
      :label="`${player.name} is the same person as`"
      :options="options"
    />
    <template v-if="foreseen?.outcome.ok">
      <p dir="auto">
        {{ player.name }} leaves the list, and all that they played or own becomes
        {{ into?.name }}’s. Undo takes it back.
      </p>
      <ChangeList :changes="foreseen.changes" />
    </template>
    <AppNotice v-else-if="foreseen && !foreseen.outcome.ok" tone="warn" role="alert">
      {{ foreseen.outcome.message }}
    </AppNotice>
    <template #actions>
      <AppButton variant="primary" :disabled="!foreseen?.outcome.ok" @click="merge">
        Merge
      </AppButton>
    </template>
  </AppDialog>
</template>
