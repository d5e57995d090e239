<script setup lang="ts">
import { computed } from 'vue'
import { explainSum } from '@shared/core/source'
import { lootOf, suppliesOf } from '@shared/games/project-z/hold-out/earnings'
import AppPanel from '@renderer/ui/AppPanel.vue'
import { bound } from '@renderer/ui/fields/fields'
import NumberStepper from '@renderer/ui/fields/NumberStepper.vue'
import { useAfterGame } from './use-after-game'

const { game, team, rulings, amend } = useAfterGame()
const gain = computed(() => suppliesOf(game.value.aftermath, team.value.id, rulings.value))
const loot = computed(() => lootOf(game.value.aftermath, team.value.id))
const most = computed(() => rulings.value['hold-out-supplies'][1] ?? 0)
const other = computed(() => game.value.aftermath.teams[team.value.id]?.otherLoot ?? 0)
</script>

<template>
  <AppPanel title="3. Supplies" aria-label="Supplies">
    <template #actions>
      <b class="display">+{{ gain.total }}</b>
    </template>
    <p class="small">
      {{ explainSum(gain) }}
      <span v-if="loot > most" class="soft">(of {{ loot }} recovered, {{ most }} count)</span>
    </p>
    <NumberStepper
      label="Vending Machines and other Loot"
      v-bind="bound(other, (value) => amend({ type: 'other-loot', value }))"
    />
  </AppPanel>
</template>

<style scoped>
.display {
  color: var(--accent);
  font-size: var(--text-xl);
}
</style>
