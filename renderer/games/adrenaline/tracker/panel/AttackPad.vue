<script setup lang="ts">
import { computed } from 'vue'
import { DAMAGE_AMOUNTS, dealerOptions } from '@shared/games/adrenaline/match/offers/hit'
import SelectField from '@renderer/ui/fields/SelectField.vue'
import { useKeys } from '@renderer/ui/input/keys'
import HitStep from '../../steps/HitStep.vue'
import { useArena } from '../use-arena'
import { useHit } from '../use-hit'

const hit = useHit()
const { state } = useArena()
const dealers = computed(() => dealerOptions(state.value))

/** A focused select would take a letter as the start of a name, so pass it on to the shortcuts. */
function passOn(event: KeyboardEvent) {
  if (!/^\S$/u.test(event.key) || event.ctrlKey || event.metaKey) return
  event.preventDefault()
  document.body.dispatchEvent(new KeyboardEvent('keydown', event))
}

function nextDealer() {
  const index = dealers.value.findIndex(({ value }) => value === hit.aim.dealer)
  hit.choose(dealers.value[(index + 1) % dealers.value.length]?.value ?? null)
}

useKeys(() => [
  {
    keys: DAMAGE_AMOUNTS.map(String),
    shown: '1–6',
    does: 'Deal that much damage',
    run: (key) => hit.deal(hit.offers.damage[Number(key) - 1]),
  },
  {
    keys: ['M'],
    does: 'Give one mark',
    disabled: !hit.offers.marks.length,
    run: () => hit.deal(hit.offers.marks[0]),
  },
  { keys: ['O'], does: 'Change who deals: late, or out of turn', run: nextDealer },
])
</script>

<template>
  <div class="attack" role="group" aria-label="Attack">
    <SelectField
      class="small"
      label="Who deals"
      hide-label
      :options="dealers"
      :model-value="hit.shown.dealer"
      @update:model-value="hit.choose"
      @keydown="passOn"
    />
    <HitStep
      v-model:is-new-shot="hit.isNewShot"
      :offers="hit.offers"
      hint="Tap the boards hit, or press their letters. Then tap the damage."
      @point="hit.pointedAt = $event"
      @take="hit.deal"
    />
  </div>
</template>

<style scoped>
.attack {
  display: grid;
  gap: var(--space-1);
  padding-top: var(--space-2);
  border-top: 1px solid var(--line);
}
</style>
