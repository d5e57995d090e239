<script setup lang="ts">
import { Dices, Biohazard } from '@lucide/vue'
import { computed } from 'vue'
import { percent } from '@shared/core/odds'
import { explainSum } from '@shared/core/source'
import { capitalised, plural } from '@shared/core/words'
import type { Face } from '@shared/games/project-z/data/traits'
import { RESULTS, rollAttack, type AttackOffers } from '@shared/games/project-z/match/offers/attack'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import SumTerms from '@renderer/ui/controls/SumTerms.vue'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import { bound } from '@renderer/ui/fields/fields'
import NumberStepper from '@renderer/ui/fields/NumberStepper.vue'
import { useAttack } from '../use-attack'
import { useFight } from '../use-fight'
import DiceRow from './DiceRow.vue'

const props = defineProps<{ offers: AttackOffers }>()
const { rulings } = useFight()
const { pending, change, aim } = useAttack()
const plan = computed(() => props.offers.plan)

const roll = () => change({ dice: rollAttack(props.offers, rulings.value, Math.random) })
const setRow = (row: number, faces: (Face | null)[]) =>
  change({ dice: props.offers.dice.with(row, faces), shares: row ? pending.value?.shares : null })
const share = (index: number, count: number) =>
  change({ dice: props.offers.dice, shares: props.offers.shares.with(index, count) })
</script>

<template>
  <div>
    <p class="row">
      <b class="display grow">Roll {{ plural(plan.dice.total, 'die', 'dice') }}</b>
      <AppButton v-if="plan.targets.length" :icon="Dices" @click="roll">Roll for me</AppButton>
    </p>
    <details class="soft why">
      <summary>
        {{ explainSum(plan.dice) }}{{ offers.reach === null ? '' : `, up to ${offers.reach}″` }}
      </summary>
      <SumTerms :sum="plan.dice" />
    </details>
  </div>
  <DiceRow
    v-if="plan.targets.length"
    label="Attack"
    :faces="offers.dice[0] ?? []"
    @change="setRow(0, $event)"
  />
  <div v-for="({ label, dice, odds }, index) in plan.targets" :key="index" class="stack target">
    <p class="small">
      <b>
        <bdi>{{ capitalised(label) }}</bdi>
      </b>
      <span class="soft why">
        Resists with {{ plural(dice.total, 'die', 'dice') }}: {{ explainSum(dice) }}. Each
        {{ plan.cancels }} cancels a hit.
      </span>
    </p>
    <div class="row">
      <DiceRow
        :label="`Target ${index + 1}`"
        :faces="offers.dice[index + 1] ?? []"
        @change="setRow(index + 1, $event)"
      />
      <b v-if="offers.uncancelled" class="display" role="status">
        {{ plural(offers.uncancelled[index] ?? 0, 'uncancelled hit') }}
      </b>
      <p v-else class="grow odds">
        <b class="display">{{ percent(odds[0] ?? 0) }}</b>
        for an uncancelled hit
        <span class="soft why">
          {{ percent(odds[1] ?? 0) }} for 2 or more, {{ percent(odds[2] ?? 0) }} for 3
        </span>
      </p>
    </div>
    <NumberStepper
      v-if="plan.isShared && offers.hits"
      :label="`Hits for target ${index + 1}`"
      :max="offers.unsharedHits + (offers.shares[index] ?? 0)"
      v-bind="bound(offers.shares[index] ?? 0, (count) => share(index, count))"
    />
    <ChoiceGroup
      v-if="plan.targets.length > 1 && pending?.targets[index]"
      v-model="pending.targets[index].result"
      :label="`Result for target ${index + 1}`"
      hide-label
      :options="RESULTS"
    />
  </div>
  <div v-if="plan.manyTargets && plan.targets.length" class="row">
    <p class="grow soft why">
      {{
        plan.isShared
          ? 'Burst shares its hits. The odds are for an even share.'
          : 'Tap any other target within 1″.'
      }}
    </p>
    <AppButton :icon="Biohazard" label="Add a zombie as a target" @click="aim(null)">
      A zombie
    </AppButton>
  </div>
  <ul class="soft why">
    <li v-for="prompt in plan.prompts" :key="prompt">{{ prompt }}</li>
    <li v-if="plan.counters">Adds {{ plural(plan.counters, 'Reload counter') }}.</li>
  </ul>
</template>

<style scoped>
.display {
  color: var(--accent);
  font-size: var(--text-xl);
}
.display[role='status'] {
  font-size: var(--text-l);
}
.why {
  display: block;
  font-size: var(--text-xs);
}
summary {
  padding-block: var(--space-1);
  cursor: pointer;
}
.target {
  gap: var(--space-1);
  padding-top: var(--space-2);
  border-top: 1px solid var(--line);
}
.odds {
  min-width: 11rem;
  font-size: var(--text-xs);
}
.target :deep(.choice) {
  flex: 1;
  padding-inline: 0;
}
</style>
