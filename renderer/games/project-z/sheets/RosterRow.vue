<script setup lang="ts">
import { computed } from 'vue'
import { total } from '@shared/core/total'
import type { Card } from '@shared/games/project-z/data/card'
import { armsText, findWeapons } from '@shared/games/project-z/data/weapons'
import { veteranCard, veteranMarks } from '@shared/games/project-z/hold-out/advances'
import { characterId } from '@shared/games/project-z/roster/aftermath'
import { reachOf, type Arm } from '@shared/games/project-z/roster/arms'
import { diceTotals, talliesOf } from '@shared/games/project-z/roster/summary'
import { shownNumber } from '@shared/games/project-z/roster/team'
import type { Rulings } from '@shared/games/project-z/rulings'
import TickBoxes from '@renderer/kit/paper/TickBoxes.vue'
import type { PaperMiniature, PaperTeam } from './paper-teams'
import PaperPortrait from './PaperPortrait.vue'

const props = defineProps<{
  team: PaperTeam
  card: Card
  miniature: PaperMiniature
  rulings: Rulings
}>()
const held = computed(() => findWeapons(props.miniature.weapons, props.team.weapons))
const profile = computed(() => veteranCard(props.card, props.miniature))
const dice = computed(() => diceTotals(profile.value, held.value, props.rulings))
const tallies = computed(() => talliesOf(props.card, held.value, props.rulings))
const traitsOf = ({ traits }: Arm) => traits.map(({ label }) => `, ${label}`).join('')

function rangeOf(arm: Arm): string {
  const reach = reachOf(arm, props.rulings)
  return reach === arm.range ? `${reach}″` : `${arm.range}″ (${reach}″)`
}

const nickname = computed(() => props.miniature.nickname.trim())
const arms = computed(() => armsText(held.value) || 'Unarmed')
const counters = computed(() => total(Object.values(props.miniature.reload ?? {})))
const remarks = computed(() => {
  const { miniature, team, card } = props
  const isGanger = team.faction === 'motorcycle-gang'
  const marks = veteranMarks(miniature)
  return [
    nickname.value && arms.value,
    isGanger && miniature.prospect && 'Prospect',
    isGanger && miniature.driver && 'driver',
    marks.length && `${marks.join(', ')} (counted in)`,
    ...profile.value.traits.filter(
      (trait) => !card.traits.includes(trait) && !marks.includes(trait),
    ),
    profile.value.move !== card.move && `Move ${profile.value.move}″`,
  ].filter(Boolean)
})
</script>

<template>
  <tr>
    <th scope="row">
      <div class="who one-line">
        <PaperPortrait
          :number="shownNumber(miniature)"
          :photo="miniature.photo"
          :portrait-id="characterId(team.teamId, miniature.number)"
        />
        <div>
          <bdi class="display">{{ nickname || arms }}</bdi>
          <p>{{ remarks.join(' · ') }}</p>
        </div>
      </div>
    </th>
    <td>
      <p v-for="arm in dice.shots" :key="arm.id">
        <b>{{ arm.dice.total }}</b>
        {{ arm.name }}, {{ rangeOf(arm) }}{{ traitsOf(arm) }}
      </p>
      <template v-if="!dice.shots.length">–</template>
    </td>
    <td>
      <b>{{ dice.melee.dice.total }}</b>
      {{ dice.melee.name }}{{ traitsOf(dice.melee) }}
    </td>
    <td>
      <b>{{ dice.resilience.total }}</b>
      <p v-if="dice.standing.total > dice.resilience.total">({{ dice.standing.total }} still)</p>
    </td>
    <td class="ticks-cell">
      <TickBoxes label="Shocked" :ticked="miniature.health === 'shocked'" />
      <TickBoxes label="Loot" :ticked="miniature.hasLoot" />
      <TickBoxes
        :label="`Slain by ${miniature.slayer || '_____'}`"
        :ticked="miniature.health === 'slain'"
      />
      <TickBoxes
        v-if="tallies.wounds"
        label="Wounds"
        :count="tallies.wounds"
        :ticked="miniature.wounds"
      />
      <TickBoxes
        v-if="tallies.reloads"
        label="Reload"
        :count="Math.max(3, counters)"
        :ticked="counters"
      />
      <TickBoxes
        v-for="{ arm, uses } in tallies.oneUse"
        :key="arm.id"
        :label="`${arm.name} used`"
        :count="uses"
        :ticked="miniature.spent?.filter((one) => one === arm.weaponId).length"
      />
    </td>
    <slot />
  </tr>
</template>

<style scoped>
.who {
  gap: 1.5mm;
}
.who bdi {
  display: block;
  font-size: calc(9.5pt + var(--fit) * 2pt);
  line-height: 1;
  text-align: left;
}
th p {
  font-weight: 400;
}
td b {
  margin-right: 0.6mm;
  font-size: calc(10pt + var(--fit) * 4pt);
  line-height: 1;
}
</style>
