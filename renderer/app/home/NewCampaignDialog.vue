<script setup lang="ts">
import { computed, ref } from 'vue'
import { z } from 'zod'
import { Length } from '@shared/campaign/season/state'
import { foundingRulings } from '@shared/core/rulings'
import { gameOf, GAMES } from '@shared/games/list'
import FoundingField from '../../campaign/FoundingField.vue'
import LengthField from '../../campaign/LengthField.vue'
import { request } from '../../client/bridge'
import { showOpened } from '../../client/opening'
import { useShellStore } from '../../client/stores'
import { useDraft } from '../../kit/use-draft'
import AppDialog from '../../ui/AppDialog.vue'
import AppButton from '../../ui/controls/AppButton.vue'
import ChoiceGroup from '../../ui/fields/ChoiceGroup.vue'
import { refsOf } from '../../ui/fields/fields'
import TextField from '../../ui/fields/TextField.vue'
import FirstPlayers from './FirstPlayers.vue'

defineEmits<{ close: [] }>()
const { overlay } = useShellStore()
const asked = overlay?.name === 'new' ? overlay.game : undefined
const Draft = z.object({
  gameId: z.enum(GAMES.map(({ id }) => id)),
  title: z.string(),
  names: z.array(z.string().nullable()),
  /** Null is the game's usual length. */
  length: Length.nullable(),
  rulings: z.record(z.string(), z.string()),
})
const draft = useDraft<z.infer<typeof Draft>>(
  'new campaign',
  { gameId: asked || GAMES[0]?.id || '', title: '', names: [], length: null, rulings: {} },
  Draft,
)
const { gameId, title, names, length: chosenLength, rulings } = refsOf(draft.value)
const game = computed(() => gameOf({ game: gameId.value }))
const length = computed<Length>(
  () => chosenLength.value ?? { type: game.value.story ? 'story' : 'open' },
)

function chooseGame(id: string) {
  if (id === gameId.value) return
  gameId.value = id
  chosenLength.value = null
  rulings.value = {}
}
if (asked) chooseGame(asked)

const isCreating = ref(false)
const usualTitle = computed(() => `Our ${game.value.name} campaign`)

async function create() {
  if (isCreating.value) return
  isCreating.value = true
  const players = names.value.flatMap((name) => name?.trim() || [])
  const campaign = {
    game: gameId.value,
    title: title.value.trim() || usualTitle.value,
    players,
    length: length.value,
    rulings: { ...rulings.value },
  }
  const opening = request('create', campaign)
  await showOpened(opening).finally(() => (isCreating.value = false))
  if ((await opening)?.status === 'open') draft.discard()
}
</script>

<template>
  <AppDialog title="New campaign" :data-game="gameId" @close="$emit('close')">
    <form id="new-campaign" class="stack" @submit.prevent="create">
      <ChoiceGroup
        :model-value="gameId"
        label="Game"
        :options="GAMES.map(({ id, name }) => ({ value: id, label: name }))"
        @update:model-value="chooseGame"
      />
      <TextField v-model="title" label="Campaign name" :placeholder="usualTitle" autofocus />
      <LengthField :model-value="length" :game="game" @update:model-value="chosenLength = $event" />
      <FoundingField
        v-for="[id, ruling] in foundingRulings(game.rulings)"
        :key="id"
        :ruling="ruling"
        :model-value="rulings[id] ?? ruling.default"
        @update:model-value="rulings[id] = $event"
      />
      <FirstPlayers v-model="names" :usual="game.seats.usual" />
      <p class="soft small">Players can also join later.</p>
    </form>
    <template #actions>
      <AppButton variant="primary" submit form="new-campaign">Create campaign</AppButton>
    </template>
  </AppDialog>
</template>
