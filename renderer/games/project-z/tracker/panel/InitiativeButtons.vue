<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { rolledInitiativeOffer } from '@shared/games/project-z/match/offers/turn'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { useKeys } from '@renderer/ui/input/keys'
import { zoneColour } from '../../parts/zones'
import { useFight } from '../use-fight'

const { fight, rulings, offers, take } = useFight()
const roll = () => take(rolledInitiativeOffer(fight.value, rulings.value, Math.random))

useKeys(() => [
  {
    keys: offers.value.initiative.map((_, side) => String(side + 1)),
    does: 'Give that team the initiative',
    run: (key) => take(offers.value.initiative[Number(key) - 1]!),
  },
  { keys: ['I'], does: 'Roll for initiative', run: roll },
])
</script>

<template>
  <div class="winners">
    <AppButton
      v-for="(offer, id) in offers.initiative"
      :key="id"
      :style="zoneColour(offer.zone)"
      :label="offer.label"
      :shortcut="String(id + 1)"
      @click="take(offer)"
    >
      <span class="truncate">
        <bdi>{{ offer.winner }}</bdi>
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
