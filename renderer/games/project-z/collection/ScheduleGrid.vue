<script setup lang="ts">
import { ArrowDownToLine } from '@lucide/vue'
import { defaultRulings } from '@shared/core/rulings'
import { RULINGS } from '@shared/games/project-z/rulings'
import { reshape } from '@shared/games/project-z/scenarios/editing'
import type { Scenario } from '@shared/games/project-z/scenarios/scenario'
import { droppedWave } from '@shared/games/project-z/scenarios/spawns'
import AppNotice from '@renderer/ui/AppNotice.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { plain } from '@renderer/ui/plain'

type When = 'start' | 'upkeep'
const scenario = defineModel<Scenario>({ required: true })
const usual = defaultRulings(RULINGS)
const WHENS = { start: 'At the start of the turn', upkeep: 'In the Upkeep' }

const change = (edit: (schedule: Scenario['schedule']) => void) =>
  (scenario.value = reshape(plain(scenario.value), ({ schedule }) => edit(schedule)))

function type(when: When, turn: number, point: number, { target }: Event) {
  const typed = Math.round((target as HTMLInputElement).valueAsNumber) || 0
  change((schedule) => schedule[turn]?.[when].splice(point, 1, Math.min(99, Math.max(0, typed))))
}

const repeat = (when: When, turn: number) =>
  change((schedule) => {
    for (const later of schedule.slice(turn + 1)) later[when] = [...(schedule[turn]?.[when] ?? [])]
  })
</script>

<template>
  <p v-if="!scenario.layout.entryPoints.length" class="soft">Add entry points to the map first.</p>
  <div v-else class="row schedule">
    <table v-for="(title, when) in WHENS" :key="when">
      <caption class="display">
        {{ title }}
      </caption>
      <thead>
        <tr>
          <th scope="col">Entry point</th>
          <th v-for="number in scenario.layout.entryPoints.length" :key="number" scope="col">
            {{ number }}
          </th>
          <th scope="col">Repeat</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(waves, turn) in scenario.schedule" :key="turn">
          <th scope="row">Turn {{ turn + 1 }}</th>
          <td v-for="(zombies, point) in waves[when]" :key="point">
            <input
              class="control"
              type="number"
              min="0"
              max="99"
              placeholder="–"
              :aria-label="`Turn ${turn + 1} ${when}, entry point ${point + 1}`"
              :value="zombies || ''"
              @input="type(when, turn, point, $event)"
            />
          </td>
          <td>
            <AppButton
              variant="quiet"
              :icon="ArrowDownToLine"
              :label="`Repeat turn ${turn + 1} ${when} in all later turns`"
              @click="repeat(when, turn)"
            />
          </td>
        </tr>
      </tbody>
    </table>
    <AppNotice v-if="droppedWave(scenario, usual)" class="dropped">
      The last Upkeep’s zombies would never act, so they are left out unless the ruling “The last
      Upkeep” says otherwise.
    </AppNotice>
  </div>
</template>

<style scoped>
.schedule {
  align-items: start;
  gap: var(--space-5);
  font-size: var(--text-s);
}
.dropped {
  flex-basis: 100%;
}
.schedule caption {
  font-size: var(--text-l);
  text-align: start;
}
.schedule input {
  width: var(--target);
  padding: 0;
  text-align: center;
}
.schedule input::-webkit-inner-spin-button {
  display: none;
}
</style>
