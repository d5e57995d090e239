<script setup lang="ts">
import { isEqual } from '@shared/core/is-equal'
import { describeRuling, matchRulings } from '@shared/core/rulings'
import { profileOf, zombieSide, markerName } from '@shared/games/project-z/match/lookups'
import { tableView } from '@shared/games/project-z/match/views'
import { TABLE_RULES, TURN_ORDER } from '@shared/games/project-z/reference'
import { RULINGS, type Rulings } from '@shared/games/project-z/rulings'
import { setUpNotes } from '@shared/games/project-z/scenarios/briefing'
import { scenarioNumber } from '@shared/games/project-z/scenarios/built-in'
import {
  deploymentZones,
  scenarioLine,
  scoringInFull,
} from '@shared/games/project-z/scenarios/scenario'
import { nextScenario } from '@shared/games/project-z/scenarios/story'
import { taleOf } from '@shared/games/project-z/scenarios/tales'
import type { ProjectZ } from '@shared/games/project-z/types'
import FittedSheet from '@renderer/kit/paper/FittedSheet.vue'
import type { SheetProps } from '@renderer/kit/paper/sheet-props'
import { placements } from '../map/items'
import TableMap from '../map/TableMap.vue'
import SpawnTable from '../parts/SpawnTable.vue'

const props = defineProps<SheetProps<ProjectZ>>()
const scenario = props.match?.state?.scenario ?? nextScenario(props.campaign)
const rulings = props.match?.rulings ?? props.campaign.rulings
const fight = props.blank ? null : props.match?.state
const number = scenarioNumber(scenario.id)
const played = !fight ? 0 : fight.phase === 'count-up' ? fight.turn : fight.turn - 1
const isUnderWay = fight && (fight.turn > 1 || fight.phase !== 'initiative')

const loot = (fight?.loot ?? scenario.layout.loot.map(() => null)).flatMap((marker, id) => {
  if (marker?.lies === 'removed') return []
  const holder =
    fight && typeof marker?.holder === 'number' ? profileOf(fight, marker.holder).name : ''
  return [`Loot ${markerName(id)}, value ${marker?.value ?? '___'}: ${holder}`]
})
const scores = isUnderWay ? tableView(fight, rulings).scores : []
const soFar = props.match?.status === 'finished' ? '' : ' so far'
const sides =
  fight?.sides.map(({ name, zone }, id) => {
    const place = deploymentZones(scenario.layout)[zone]?.label
    return `${name}${place ? ` (${place})` : ''}, VP: ${scores[id] ? `${scores[id].total}${soFar}` : ''}`
  }) ?? Array<string>(scenario.teams[1]).fill('Team and VP:')
/**
 * These rulings print only if changed, since the schedule shows them or they are another
 * scenario's.
 */
const UNSAID = ['last-upkeep', 'junction-first-wave', 'solo-escalation']
if (scenario.scoring !== 'last-stand') UNSAID.push('last-stand-kills')
const rulingLines = Object.entries(matchRulings(RULINGS)).flatMap(([id, ruling]) => {
  const value = rulings[id as keyof Rulings]
  const isUsual = isEqual(value, ruling.default)
  return isUsual && UNSAID.includes(id)
    ? []
    : [{ title: ruling.title, text: describeRuling(ruling, value) }]
})
</script>

<template>
  <FittedSheet class="scenario-sheet">
    <h1>
      {{ number ? `${number}. ` : '' }}
      <bdi>{{ scenario.name }}</bdi>
    </h1>
    <p v-if="number">
      <i>{{ taleOf(scenario) }}</i>
    </p>
    <p>
      {{ scenarioLine(scenario) }}{{ number ? '' : ' · a house scenario' }}. Diamonds are entry
      points, squares are Loot, and the grid is 6″.
    </p>
    <div class="top keep-together">
      <TableMap :scenario="scenario" measured />
      <div>
        <SpawnTable :scenario="scenario" :rulings="rulings" :played="played" />
        <p v-if="fight && zombieSide(fight) !== null">
          <b>A Zombie Team plays: it chooses how many enter, in place of this schedule.</b>
        </p>
      </div>
    </div>
    <div class="two-columns">
      <h2>Set-up</h2>
      <p v-for="({ text, source }, index) in setUpNotes(scenario)" :key="index">
        {{ source === 'house' && number ? 'House: ' : '' }}{{ text }}
      </p>
      <p v-for="{ title, lines } in placements(scenario)" :key="title">
        <b>The {{ title }}</b>
        <span v-for="line in lines" :key="line" class="measure">{{ line }}</span>
      </p>
      <h2>Each turn</h2>
      <p v-for="{ title, text, source } in [...TURN_ORDER, ...TABLE_RULES]" :key="title">
        <b>{{ title }}{{ source === 'printed' ? '' : ` (${source})` }}.</b>
        {{ text }}
      </p>
      <div class="keep-together">
        <h2>Scoring</h2>
        <p>{{ scoringInFull(scenario.scoring) }}</p>
        <p v-for="(line, index) in [...loot, ...sides]" :key="index" class="write-in">{{ line }}</p>
      </div>
      <h2>House rulings</h2>
      <p class="rulings">
        <template v-for="{ title, text } in rulingLines" :key="title">
          <b>{{ title }}:</b>
          {{ text }}.{{ ' ' }}
        </template>
      </p>
    </div>
  </FittedSheet>
</template>

<style scoped>
.scenario-sheet {
  font-size: calc(7.5pt + var(--fit) * 1.25pt);
}
.top {
  display: grid;
  grid-template-columns: minmax(0, 3fr) minmax(min-content, 2fr);
  align-items: start;
  gap: 4mm;
  margin-block: 2mm;
}
.top .map {
  max-height: calc(60mm + var(--fit) * 30mm);
}
.top .spawns {
  font-size: 8pt;
}
.top .spawns :deep(td) {
  padding-block: 0.9mm;
}
.two-columns {
  columns: 2;
  column-gap: 6mm;
}
.two-columns h2 {
  margin: 0;
  padding-block: 2mm 1mm;
}
.two-columns p {
  margin-bottom: 0.8mm;
}
.two-columns .write-in {
  min-height: 6mm;
  padding-top: 1.5mm;
}
.measure {
  display: block;
  font-size: 0.94em;
  line-height: 1.25;
}
.rulings {
  font-size: 0.94em;
}
</style>
