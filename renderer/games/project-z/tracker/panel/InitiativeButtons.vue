<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { rollInitiative } from '@shared/games/project-z/match/rules/combat-dice'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { useKeys } from '@renderer/ui/input/keys'
import { zoneColour } from '../../parts/zones'
import { useFight } from '../use-fight'

const { fight, rulings, play } = useFight()
const give = (side: number, hits: number[] | null = null) =>
  play({ type: 'initiative', turn: fight.value.turn, side, hits })

function roll() {
  const { order, hits } = rollInitiative(fight.value.sides.length, rulings.value, Math.random)
  return give(order[0] ?? 0, hits)
}

useKeys(() => [
  {
    keys: fight.value.sides.map((_, id) => String(id + 1)),
    does: 'Give that team the initiative',
    run: (key) => give(Number(key) - 1),
  },
  { keys: ['I'], does: 'Roll for initiative', run: roll },
])
</script>

<template>
  <div class="winners">
    <AppButton
      v-for="(side, id) in fight.sides"
      :key="id"
      :style="zoneColour(side.zone)"
      :label="`${side.player || side.name} won the initiative`"
      :shortcut="String(id + 1)"
      @click="give(id)"
    >
      <span class="truncate">
        <bdi>{{ side.player || side.name }}</bdi>
        won
      </span>
    </AppButton>
    <AppButton class="roll" :icon="Dices" shortcut="I" @click="roll">Roll for initiative</AppButton>
  </div>
</template>

<style scoped>
.winners {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--space-1);
}
.winners .button {
  padding-inline: var(--space-2);
  border-color: var(--side, var(--line));
}
.roll:nth-child(odd) {
  grid-column: 1 / -1;
}
</style>
