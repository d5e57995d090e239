<script setup lang="ts">
import { ArrowUp, Dices } from '@lucide/vue'
import { computed, ref } from 'vue'
import { ordinal, plural } from '@shared/core/words'
import {
  rollOrder,
  takeZone,
  zoneNames,
  type SeatedTeam,
} from '@shared/games/project-z/match/offers/seating'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import { bound } from '@renderer/ui/fields/fields'
import TableMap from '../map/TableMap.vue'
import LootCarriers from './LootCarriers.vue'
import { useSetup } from './use-setup'

const { draft, rulings, scenario, seats, offers } = useSetup()
const rolled = ref<Record<string, number>>({})
const teamIds = () => seats.value.map(({ team }) => team.id)
const options = computed(() =>
  zoneNames(scenario.value, seats.value).map((label, value) => ({ value, label })),
)
const choose = (seat: SeatedTeam, zone: number) =>
  (draft.value.zones = takeZone(seats.value, seat, zone))

function roll() {
  const { order, hits } = rollOrder(teamIds(), rulings.value, Math.random)
  rolled.value = hits
  draft.value.order = order
}

function promote(place: number) {
  const ids = teamIds()
  ids.splice(place - 1, 0, ...ids.splice(place, 1))
  draft.value.order = ids
  rolled.value = {}
}
</script>

<template>
  <div class="columns">
    <TableMap :scenario="scenario" />
    <div class="stack">
      <AppPanel title="Who takes which side?">
        <template #actions>
          <AppButton :icon="Dices" @click="roll">Roll for us</AppButton>
        </template>
        <p class="soft small">
          Each player rolls 5 Combat dice. Most hits picks first; ties re-roll.
        </p>
        <ol aria-label="Order of initiative">
          <li v-for="(seat, place) in seats" :key="seat.team.id" class="row">
            <span class="display">{{ ordinal(place + 1) }}</span>
            <b class="grow">
              <bdi>{{ seat.label }}</bdi>
              <span v-if="seat.team.id in rolled" class="soft small-print">
                {{ plural(rolled[seat.team.id] ?? 0, 'hit') }}
              </span>
            </b>
            <ChoiceGroup
              :label="seat.label"
              hide-label
              :options="options"
              v-bind="bound(seat.zone, (zone) => choose(seat, zone))"
            />
            <AppButton
              variant="quiet"
              :icon="ArrowUp"
              :label="`Move up ${seat.label}`"
              :disabled="!place"
              @click="promote(place)"
            />
          </li>
        </ol>
      </AppPanel>
      <LootCarriers v-if="offers.carriers" v-bind="offers.carriers" />
    </div>
  </div>
</template>

<style scoped>
.map {
  max-height: max(18rem, 100vh - 14rem);
}
li {
  justify-content: end;
  padding-block: var(--space-2);
  border-top: 1px solid var(--line);
}
li > .display {
  width: 2.5rem;
  color: var(--accent);
  font-size: var(--text-xl);
}
li > b {
  flex-basis: 9rem;
}
</style>
