<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { plural } from '@shared/core/words'
import type { ReadingOffers } from '@shared/games/adrenaline/match/offers/hit'
import { scoreBoard } from '@shared/games/adrenaline/match/rules/scoring'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import { useKeys } from '@renderer/ui/input/keys'
import ScoredBoard from './ScoredBoard.vue'
import TokenButtons from './TokenButtons.vue'
import { useArena } from '../use-arena'
import { useTokenEntry } from '../use-token-entry'

const props = defineProps<{ victim: number; offered: ReadingOffers }>()
const { offers, name } = useArena()
const entry = useTokenEntry()
const isFinal = computed(() => offers.value.stage === 'final')
const awards = computed(() => scoreBoard(props.offered.board))

useKeys(() => [
  { keys: ['Backspace'], does: 'Take the last token off', run: () => entry.damage.pop() },
  {
    keys: ['O'],
    does: 'The last token is overkill',
    run: () => (entry.saysOverkill = !entry.saysOverkill),
  },
  {
    keys: ['K'],
    does: 'Another killshot this turn',
    disabled: !props.offered.canSave,
    run: () => entry.submit(false),
  },
  {
    keys: ['N'],
    does: 'Score this board',
    disabled: !props.offered.canSave,
    run: () => entry.submit(true),
  },
])
</script>

<template>
  <div class="row">
    <h2 class="grow">{{ name(victim) }}: {{ plural(entry.damage.length, 'token') }}</h2>
    <AppButton variant="quiet" :icon="X" label="Cancel" @click="entry.open(null)" />
  </div>
  <p class="soft small">Tap the tokens from left to right.</p>
  <TokenButtons :seats="offered.opponents" @add="entry.add" @back="entry.damage.pop()" />
  <CheckField
    v-if="offered.canSayOverkill"
    label="The last token is overkill"
    :model-value="offered.overkill"
    @update:model-value="entry.saysOverkill = $event"
  />
  <div class="grow"><ScoredBoard title="Points for this board" :awards="awards" /></div>
  <AppButton v-if="!isFinal" shortcut="K" :disabled="!offered.canSave" @click="entry.submit(false)">
    Another killshot this turn
  </AppButton>
  <AppButton
    variant="primary"
    large
    shortcut="N"
    :disabled="!offered.canSave"
    @click="entry.submit(true)"
  >
    {{ isFinal ? 'Save this board' : 'Score the killshot' }}
  </AppButton>
</template>
