<script setup lang="ts">
import { computed } from 'vue'
import { takeZone, zoneNames, type SeatedTeam } from '@shared/games/project-z/match/offers/seating'
import AppPanel from '@renderer/ui/AppPanel.vue'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import { bound } from '@renderer/ui/fields/fields'
import TableMap from '../map/TableMap.vue'
import LootCarriers from './LootCarriers.vue'
import { useSetup } from './use-setup'

const { draft, scenario, seats, offers } = useSetup()
const options = computed(() =>
  zoneNames(scenario.value, seats.value).map((label, value) => ({ value, label })),
)
const choose = (seat: SeatedTeam, zone: number) =>
  (draft.value.zones = takeZone(seats.value, seat, zone))
</script>

<template>
  <div class="columns">
    <TableMap :scenario="scenario" />
    <div class="stack">
      <AppPanel title="Pick sides, in this order">
        <ChoiceGroup
          v-for="seat in seats"
          :key="seat.team.id"
          :label="seat.label"
          :options="options"
          v-bind="bound(seat.zone, (zone) => choose(seat, zone))"
        />
      </AppPanel>
      <LootCarriers v-if="offers.carriers" v-bind="offers.carriers" />
    </div>
  </div>
</template>

<style scoped>
.map {
  max-height: max(18rem, 100vh - 14rem);
}
</style>
