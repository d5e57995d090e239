<script setup lang="ts">
import { markerName, profileOf } from '@shared/games/project-z/match/lookups'
import { tableView } from '@shared/games/project-z/match/views'
import { deploymentZones, objectiveLine } from '@shared/games/project-z/scenarios/scenario'
import type { PaperTable } from './paper-tables'

/** A line to write on for each marker, objective and team, with whatever the game has filled in. */
const { table, isOver } = defineProps<{ table: PaperTable; isOver: boolean }>()
const { scenario, rulings, teams, fight } = table

const loot = (fight?.loot ?? scenario.layout.loot.map(() => null)).flatMap((marker, id) => {
  if (marker?.lies === 'removed') return []
  const holder =
    fight && typeof marker?.holder === 'number' ? profileOf(fight, marker.holder).name : ''
  return [`Loot ${markerName(id)}, value ${marker?.value ?? '___'}: ${holder}`]
})
const objectives = (scenario.objectives ?? []).map((objective, id) => {
  const achievers = fight?.sides.filter((side) => side.objectives?.includes(id)) ?? []
  return `${objectiveLine(objective)}: ${achievers.map(({ name }) => name).join(', ')}`
})
const isUnderWay = fight && (fight.turn > 1 || fight.phase !== 'initiative')
const scores = isUnderWay ? tableView(fight, rulings).scores : []
const sides = teams.map(({ name, zone = -1 }, id) => {
  const place = deploymentZones(scenario.layout)[zone]?.label
  const score = scores[id] ? `${scores[id].total}${isOver ? '' : ' so far'}` : ''
  return `${name}${place ? ` (${place})` : ''}, VP: ${score}`
})
const unnamed = Array<string>(teams.length ? 0 : scenario.teams[1]).fill('Team and VP:')
</script>

<template>
  <p
    v-for="(line, index) in [...loot, ...objectives, ...sides, ...unnamed]"
    :key="index"
    class="write-in"
  >
    {{ line }}
  </p>
</template>

<style scoped>
.write-in {
  min-height: 6mm;
  padding-top: 1.5mm;
}
</style>
