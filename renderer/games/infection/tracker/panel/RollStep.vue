<script setup lang="ts">
import { computed } from 'vue'
import { z } from 'zod'
import { byId } from '@shared/core/by-id'
import { shuffle } from '@shared/core/dice'
import { percent } from '@shared/core/odds'
import { explainSum } from '@shared/core/source'
import { StatName } from '@shared/games/infection/data/rolls'
import { isDirected } from '@shared/games/infection/director/state'
import { advantageAgainst, roundAgainst } from '@shared/games/infection/director/tactics'
import type { CommandOf } from '@shared/games/infection/match/commands'
import {
  advantageOffer,
  roundOffer,
  type Roller,
  type RollOffers,
} from '@shared/games/infection/match/offers/roll'
import type { InFight } from '@shared/games/infection/match/state'
import { HORDE } from '@shared/games/infection/roster/sheet'
import { useDraft } from '@renderer/kit/use-draft'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { refsOf } from '@renderer/ui/fields/fields'
import SelectField from '@renderer/ui/fields/SelectField.vue'
import ModifierMenu from '../dialogs/ModifierMenu.vue'
import { useJourney } from '../use-journey'
import TableRoll from './TableRoll.vue'
import { useRollOptions } from './use-roll-options'

/** What each roller chooses, for the Test for Advantage or for a Round. */
const props = defineProps<{ state: InFight; offers: RollOffers }>()
const { rulings, isBrisk, play, take, name } = useJourney()
const isAdvantage = props.offers.type === 'advantage'
const Form = z.object({
  stats: z.record(z.string(), StatName),
  targets: z.record(z.string(), z.string().nullable()),
  sitsOut: z.record(z.string(), z.boolean()),
})
const blank = (): z.infer<typeof Form> => ({ stats: {}, targets: {}, sitsOut: {} })
const { stats, targets, sitsOut } = refsOf(
  useDraft('declared', blank, Form, useRollOptions()).value,
)
const isOut = (id: string) => sitsOut.value[id] ?? byId(props.offers.fromPhones, id)?.die === null

/** Safehouse aims and rolls for the Infected itself, so they have no row. */
const atTheTable = computed(() =>
  props.offers.rollers.filter(({ usual }) => usual.stat || !isDirected(props.state)),
)
const rollers = computed(() =>
  atTheTable.value.map((roller) => {
    const { id, usual, hasDie, rolls } = roller
    const stat = stats.value[id] ?? usual.stat
    const target = roller.targets.find((one) => one === targets.value[id]) ?? usual.target
    const roll = hasDie && !isOut(id) ? rolls.find((one) => one.stat === stat) : undefined
    return { ...roller, stat, target, roll }
  }),
)
const targetOption = (value: string) => ({ value, label: value === HORDE ? 'Horde' : name(value) })

function noteOn({ isHeld }: Roller, { isUnarmed, aim }: Roller['rolls'][number]) {
  if (isUnarmed) return 'no weapon'
  return isHeld ? 'if freed' : aim
}

function roll(rolls: CommandOf<'round'>['rolls'], byApp: boolean) {
  const declared = rollers.value.map(({ id, stat, target }) => ({ id, stat, target }))
  if (isDirected(props.state)) {
    return play(
      isAdvantage
        ? advantageAgainst(rolls, Math.random)
        : roundAgainst(props.state, rulings.value, { declared, rolls }, Math.random),
    )
  }
  if (isAdvantage) return take(advantageOffer(props.state, rolls))
  const ids = rolls.map(({ id }) => id)
  const rollOff = byApp || isBrisk.value ? shuffle(ids, Math.random) : []
  return take(roundOffer(props.state, { declared, rolls, rollOff, isBrisk: isBrisk.value }))
}

function toggle(id: string) {
  const stat = byId(rollers.value, id)?.stat
  if (!stat) return
  if (isAdvantage) sitsOut.value[id] = !isOut(id)
  else stats.value[id] = stat === 'fa' ? 'nfa' : 'fa'
}
</script>

<template>
  <TableRoll
    v-slot="{ roller }"
    :rollers="rollers"
    :from-phones="offers.fromPhones"
    :switch-does="isAdvantage ? 'Roll for Advantage, or do not' : 'Switch between FA and NFA'"
    @switch="toggle"
    @rolled="roll"
  >
    <template v-for="option in roller.rolls" :key="option.stat ?? 'ha'">
      <AppButton
        v-if="option.stat && !isAdvantage"
        class="stat"
        :title="`${explainSum(option.target)}. ${percent(option.succeed)} to succeed, and ${percent(option.beat)} to beat the Horde too.`"
        :aria-pressed="roller.stat === option.stat"
        @click="stats[roller.id] = option.stat"
      >
        {{ option.stat.toUpperCase() }} {{ option.target.total }}
        <span class="hindrance">{{ noteOn(roller, option) }}</span>
      </AppButton>
      <span v-else class="small soft only-stat">
        <b>{{ option.stat?.toUpperCase() ?? 'HA' }} {{ option.target.total }}</b>
      </span>
    </template>
    <template v-if="isAdvantage">
      <ModifierMenu :who="roller.id" :label="`±1 for ${roller.name}`">±1</ModifierMenu>
      <AppButton
        v-if="roller.stat"
        class="sits-out"
        :aria-pressed="isOut(roller.id)"
        @click="toggle(roller.id)"
      >
        No roll
      </AppButton>
      <span v-else class="sits-out" />
    </template>
    <SelectField
      v-if="roller.targets.length > 1"
      class="target small"
      :label="`${roller.name}’s target`"
      hide-label
      :options="roller.targets.map(targetOption)"
      :model-value="roller.target"
      @update:model-value="targets[roller.id] = $event"
    />
  </TableRoll>
</template>

<style scoped>
.stat.stat {
  flex-direction: column;
  gap: 0;
  width: 4.5rem;
  padding: 0;
}
.hindrance {
  font-size: var(--text-xs);
  font-weight: 400;
  letter-spacing: -0.02em;
  white-space: nowrap;
}
.sits-out.sits-out {
  width: 5.5rem;
  padding: 0;
}
.only-stat {
  padding-inline: var(--space-2);
}
.target {
  flex: none;
  width: clamp(4.5rem, max(20%, 100% - 23rem), 9rem);
}
.target :deep(select) {
  padding-inline: var(--space-1);
  text-overflow: ellipsis;
}
</style>
