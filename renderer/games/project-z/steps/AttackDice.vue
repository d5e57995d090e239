<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed } from 'vue'
import { explainSum } from '@shared/core/source'
import { plural } from '@shared/core/words'
import {
  rollAttack,
  type AttackOffers,
  type PendingAttack,
} from '@shared/games/project-z/match/offers/attack'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import SumTerms from '@renderer/ui/controls/SumTerms.vue'
import AttackTarget from './AttackTarget.vue'
import DiceRow from './DiceRow.vue'
import { useAttack } from './use-attack'

const props = defineProps<{ pending: PendingAttack; offers: AttackOffers }>()
const { rulings, change } = useAttack()
const plan = computed(() => props.offers.plan)
const roll = () => change({ dice: rollAttack(props.offers, rulings.value, Math.random) })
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
    <DiceRow
      v-if="plan.targets.length"
      label="Attack"
      :faces="offers.dice[0] ?? []"
      :extra="pending.extraDice ?? 0"
      @change="change({ dice: offers.dice.with(0, $event) })"
      @adjust="change({ dice: offers.dice, extraDice: $event })"
    />
  </div>
  <AttackTarget
    v-for="(_, index) in plan.targets"
    :key="index"
    v-bind="{ pending, offers, index }"
  />
  <ul class="soft why">
    <li v-if="plan.isShared">Burst shares its hits. The odds are for an even share.</li>
    <li v-else-if="plan.manyTargets && plan.targets.length">Tap any other target within 1″.</li>
    <li v-for="prompt in plan.prompts" :key="prompt">{{ prompt }}</li>
    <li v-if="plan.counters">Adds {{ plural(plan.counters, 'Reload counter') }}.</li>
  </ul>
</template>

<style scoped>
.display {
  color: var(--accent);
  font-size: var(--text-xl);
}
.why {
  font-size: var(--text-xs);
}
summary {
  min-height: 0;
  padding-block: var(--space-1);
  font-weight: 400;
  cursor: pointer;
}
</style>
