<script setup lang="ts">
import { X } from '@lucide/vue'
import type { Offer } from '@shared/core/offer'
import { plural } from '@shared/core/words'
import type { Command } from '@shared/games/adrenaline/match/commands'
import { isPossible } from '@shared/games/adrenaline/match/offers/checked'
import { readingOffers, type Reading } from '@shared/games/adrenaline/match/offers/killshot'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import { useKeys } from '@renderer/ui/input/keys'
import TokenButtons from '../../steps/TokenButtons.vue'
import { useArena } from '../use-arena'
import { useReading } from '../use-reading'
import ScoredBoard from './ScoredBoard.vue'

const props = defineProps<{ offers: ReturnType<typeof readingOffers> }>()
const board = defineModel<Reading>({ required: true })
const { cast, name } = useArena()
const reading = useReading()

const keyFor = (key: string, chosen: Offer<Command> | null) =>
  chosen
    ? [
        {
          keys: [key],
          does: chosen.label,
          disabled: !isPossible(chosen),
          run: () => reading.save(chosen),
        },
      ]
    : []

useKeys(() => [
  { keys: ['Backspace'], does: 'Take the last token off', run: () => board.value.damage.pop() },
  {
    keys: ['O'],
    does: 'The last token is overkill',
    run: () => (board.value.saysOverkill = !board.value.saysOverkill),
  },
  ...keyFor('K', props.offers.another),
  ...keyFor('N', props.offers.save),
])
</script>

<template>
  <div class="row">
    <h2 class="grow">{{ name(board.victim) }}: {{ plural(board.damage.length, 'token') }}</h2>
    <AppButton variant="quiet" :icon="X" label="Cancel" @click="reading.close" />
  </div>
  <p class="soft small">Tap the tokens from left to right.</p>
  <TokenButtons
    :cast="cast"
    :seats="offers.opponents"
    @add="reading.add"
    @back="board.damage.pop()"
  />
  <CheckField
    v-if="offers.asksOverkill"
    label="The last token is overkill"
    :model-value="offers.overkill"
    @update:model-value="board.saysOverkill = $event"
  />
  <div class="grow"><ScoredBoard v-bind="offers.payout" /></div>
  <AppButton
    v-if="offers.another"
    shortcut="K"
    :disabled="!isPossible(offers.another)"
    @click="reading.save(offers.another)"
  >
    {{ offers.another.label }}
  </AppButton>
  <AppButton
    variant="primary"
    large
    shortcut="N"
    :disabled="!isPossible(offers.save)"
    @click="reading.save(offers.save)"
  >
    {{ offers.save.label }}
  </AppButton>
</template>
