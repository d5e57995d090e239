<script setup lang="ts">
import { X } from '@lucide/vue'
import { z } from 'zod'
import { SURVIVAL_KIND } from '@shared/games/project-z/collection'
import { titleKey, type SurvivalCard } from '@shared/games/project-z/data/card'
import { MAX_SURVIVAL } from '@shared/games/project-z/roster/team'
import { newId } from '@renderer/kit/use-campaign'
import { useCollection } from '@renderer/kit/use-collection'
import { useDraft } from '@renderer/kit/use-draft'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import AppMenu from '@renderer/ui/controls/AppMenu.vue'
import TextField from '@renderer/ui/fields/TextField.vue'

/** `of` is the id of whoever holds the pile. */
const props = defineProps<{ label: string; of: string; cards: SurvivalCard[] }>()
const emit = defineEmits<{ add: [card: SurvivalCard]; remove: [slot: number] }>()
const { all, put } = useCollection(SURVIVAL_KIND)
const typed = useDraft(`survival card/${props.of}`, '', z.string(), { kind: 'field' }).value
const hasRoom = () => props.cards.length < MAX_SURVIVAL

/** A title that the collection lacks is added to it, so that it is typed only once. */
async function add() {
  const title = typed.value.trim()
  if (!title || !hasRoom()) return
  typed.value = ''
  const known = all.value.find((card) => titleKey(card.title) === titleKey(title))
  const card = known ?? { id: newId(), title, text: '' }
  if (known || (await put([card]))) emit('add', card)
}
</script>

<template>
  <div class="row pile">
    <AppButton
      v-for="(card, slot) in cards"
      :key="slot"
      :icon="X"
      :label="`Put back ${card.title}`"
      @click="emit('remove', slot)"
    >
      <bdi class="truncate">{{ card.title }}</bdi>
    </AppButton>
    <TextField
      v-model="typed"
      :label="label"
      hide-label
      :placeholder="`${label}: type a title`"
      @keydown.enter.prevent="add"
    />
    <AppButton v-if="typed.trim()" @click="add">Add</AppButton>
    <AppMenu
      v-else
      :items="
        all.map((card) => ({
          label: card.title,
          disabled: !hasRoom(),
          run: () => emit('add', card),
        }))
      "
    >
      Pick a card
    </AppMenu>
  </div>
</template>

<style scoped>
.pile > .field {
  flex: 0 1 18rem;
}
</style>
