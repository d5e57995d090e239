<script setup lang="ts">
import { computed } from 'vue'
import type { Dealer } from '@shared/games/adrenaline/match/offers/hit'
import SelectField from '@renderer/ui/fields/SelectField.vue'
import { useKeys } from '@renderer/ui/input/keys'
import { useArena } from '../use-arena'
import { useAttack } from '../use-hit'

const { offers, name } = useArena()
const attack = useAttack()

function labelOf(dealer: Dealer, seat: number) {
  if (dealer === null) return `${name(seat)} attacks`
  return `${name(seat)}, ${dealer === 'late' ? 'late for the last turn' : 'out of turn'}`
}
const options = computed(() =>
  offers.value.dealers.map(({ dealer, seat }) => ({ value: dealer, label: labelOf(dealer, seat) })),
)

/** A select would take a letter as the start of a name. Here letters and digits are the tracker's. */
function passOn(event: KeyboardEvent) {
  if (!/^\S$/u.test(event.key) || event.ctrlKey || event.metaKey) return
  event.preventDefault()
  document.body.dispatchEvent(new KeyboardEvent('keydown', event))
}

function cycle() {
  const index = options.value.findIndex(({ value }) => value === attack.aim.dealer)
  attack.choose(options.value[(index + 1) % options.value.length]?.value ?? null)
}
useKeys([{ keys: ['O'], does: 'Change who deals: late, or out of turn', run: cycle }])
</script>

<template>
  <SelectField
    class="small"
    label="Who deals"
    hide-label
    :options="options"
    :model-value="attack.shown.dealer"
    @update:model-value="attack.choose"
    @keydown="passOn"
  />
</template>
