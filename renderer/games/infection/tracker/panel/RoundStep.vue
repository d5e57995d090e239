<script setup lang="ts">
import { computed } from 'vue'
import { z } from 'zod'
import { shuffle } from '@shared/core/dice'
import { percent } from '@shared/core/odds'
import { explainSum } from '@shared/core/source'
import type { CommandOf } from '@shared/games/infection/match/commands'
import { unusual } from '@shared/games/infection/match/offers/roll'
import { byId } from '@shared/games/infection/match/lookups'
import type { DeclareOffers, Declarer } from '@shared/games/infection/match/offers/kit'
import { StatName } from '@shared/games/infection/match/rules/checks'
import { HORDE } from '@shared/games/infection/roster/sheet'
import { useDraft } from '@renderer/kit/use-draft'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { refsOf } from '@renderer/ui/fields/fields'
import SelectField from '@renderer/ui/fields/SelectField.vue'
import { useJourney } from '../use-journey'
import RollEntry from './RollEntry.vue'
import { useRollOptions } from './use-roll-options'

const props = defineProps<{ step: DeclareOffers }>()
const { isBrisk, play, name } = useJourney()
const Declared = z.object({
  stats: z.record(z.string(), StatName),
  targets: z.record(z.string(), z.string().nullable()),
})
const { stats, targets } = refsOf(
  useDraft<z.infer<typeof Declared>>(
    'declared',
    () => ({ stats: {}, targets: {} }),
    Declared,
    useRollOptions(),
  ).value,
)

const rollers = computed(() =>
  props.step.declarers.map((declarer) => {
    const { id, usual, hasDie, rolls } = declarer
    const stat = stats.value[id] ?? usual.stat
    const target = declarer.targets.find((one) => one === targets.value[id]) ?? usual.target
    const check = rolls.find((one) => one.stat === stat)?.check
    return { ...declarer, name: name(id), stat, target, check: (hasDie && check) || null }
  }),
)
const targetOption = (value: string) => ({ value, label: value === HORDE ? 'Horde' : name(value) })

function odds({ isHeld }: Declarer, { isUseless, succeed }: Declarer['rolls'][number]) {
  if (isUseless) return 'no weapon here'
  return `${percent(succeed)} ${isHeld ? 'if freed' : 'to succeed'}`
}

function roll(rolls: CommandOf<'round'>['rolls'], byApp: boolean) {
  const declared = rollers.value.map(({ id, stat, target }) => ({ id, stat, target }))
  const ids = rolls.map(({ id }) => id)
  const rollOff = byApp || isBrisk.value ? shuffle(ids, Math.random) : []
  return play({
    type: 'round',
    round: props.step.round,
    declared: unusual(props.step, declared),
    rolls,
    rollOff,
    isBrisk: isBrisk.value,
  })
}

function toggle(id: string) {
  const stat = byId(rollers.value, id)?.stat
  if (stat) stats.value[id] = stat === 'fa' ? 'nfa' : 'fa'
}
</script>

<template>
  <RollEntry
    v-slot="{ roller }"
    :rollers="rollers"
    :arrived="step.arrived"
    switch-does="Switch between FA and NFA"
    @switch="toggle"
    @rolled="roll"
  >
    <template v-for="offer in roller.rolls" :key="offer.stat ?? 'ha'">
      <AppButton
        v-if="offer.stat"
        class="stat"
        :title="`${explainSum(offer.check.target)}. ${percent(offer.beat)} to succeed and beat the Horde too.`"
        :aria-pressed="roller.stat === offer.stat"
        @click="stats[roller.id] = offer.stat"
      >
        {{ offer.stat.toUpperCase() }} {{ offer.check.target.total }}
        <span class="odds">{{ odds(roller, offer) }}</span>
      </AppButton>
      <span v-else class="small soft ha">
        <b>HA {{ offer.check.target.total }}</b>
        · {{ percent(offer.succeed) }}
      </span>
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
  </RollEntry>
</template>

<style scoped>
.stat.stat {
  flex-direction: column;
  gap: 0;
  width: 6.6rem;
  padding: 0;
}
.odds {
  font-size: var(--text-xs);
  font-weight: 400;
  letter-spacing: -0.02em;
  white-space: nowrap;
}
.ha {
  padding-inline: var(--space-2);
}
.target {
  flex: none;
  width: clamp(4.5rem, 20%, 9rem);
}
.target :deep(select) {
  padding-inline: var(--space-1);
}
</style>
