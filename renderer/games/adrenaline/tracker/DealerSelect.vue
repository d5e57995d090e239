<script setup lang="ts">
import { computed } from 'vue'
import { useKeys } from '@renderer/ui/keys'
import SelectField from '@renderer/ui/SelectField.vue'
import { useArena } from './use-arena'
import { useAttack, type Dealer } from './use-attack'

const { state, active, cast, name } = useArena()
const attack = useAttack()
const lastTurn = computed(() => state.value.lastTurn?.table.turn)
const isOver = computed(() => state.value.table.isOver)

const options = computed((): { value: Dealer; label: string }[] => [
  ...(isOver.value ? [] : [{ value: null, label: `${name(active.value)} attacks` }]),
  ...(lastTurn.value === undefined
    ? []
    : [
        {
          value: 'late' as const,
          label: `${name(lastTurn.value % cast.length)}, late for the last turn`,
        },
      ]),
  ...cast.flatMap((_, seat) =>
    isOver.value || seat === active.value
      ? []
      : { value: seat, label: `${name(seat)}, out of turn` },
  ),
])

function choose(dealer: Dealer) {
  attack.aim.dealer = dealer
  attack.landed = null
}

function cycle() {
  const index = options.value.findIndex(({ value }) => value === attack.aim.dealer)
  choose(options.value[(index + 1) % options.value.length]?.value ?? null)
}
useKeys([{ keys: ['O'], does: 'Change who deals: late, or out of turn', run: cycle }])
</script>

<template>
  <SelectField
    class="small"
    label="Who deals"
    hide-label
    :options="options"
    :model-value="attack.aim.dealer"
    @update:model-value="choose"
  />
</template>
