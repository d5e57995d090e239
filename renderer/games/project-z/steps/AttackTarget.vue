<script setup lang="ts">
import { computed } from 'vue'
import { percent } from '@shared/core/odds'
import { explainSum } from '@shared/core/source'
import { capitalised, plural } from '@shared/core/words'
import type { AttackOffers, PendingAttack } from '@shared/games/project-z/match/offers/attack'
import { bound } from '@renderer/ui/fields/fields'
import NumberStepper from '@renderer/ui/fields/NumberStepper.vue'
import DiceRow from './DiceRow.vue'
import { useAttack } from './use-attack'

/** One target of an attack: its dice, and its odds or the hits that it has not cancelled. */
const props = defineProps<{ pending: PendingAttack; offers: AttackOffers; index: number }>()
const { change } = useAttack()
const target = computed(() => props.offers.plan.targets[props.index]!)
const isAlone = computed(() => props.offers.plan.targets.length === 1)
const keep = (changes: Partial<PendingAttack>) =>
  change({ dice: props.offers.dice, shares: props.pending.shares, ...changes })

function adjust(extraDice: number) {
  const { targets } = props.pending
  keep({ targets: targets.with(props.index, { ...targets[props.index]!, extraDice }) })
}
</script>

<template>
  <div class="target">
    <p class="why" :class="{ truncate: !isAlone }">
      <b class="small">
        <bdi>{{ capitalised(target.label) }}</bdi>
      </b>
      {{ ' ' }}
      <span class="soft">
        resists with {{ plural(target.dice.total, 'die', 'dice')
        }}{{
          isAlone ? `: ${explainSum(target.dice)}. Each ${offers.plan.cancels} cancels a hit.` : ''
        }}
      </span>
    </p>
    <div class="row">
      <DiceRow
        :label="`Target ${index + 1}`"
        :faces="offers.dice[index + 1] ?? []"
        :extra="pending.targets[index]?.extraDice ?? 0"
        @change="keep({ dice: offers.dice.with(index + 1, $event) })"
        @adjust="adjust"
      />
      <b v-if="offers.uncancelled" class="display" role="status">
        {{ plural(offers.uncancelled[index] ?? 0, 'uncancelled hit') }}
      </b>
      <p v-else class="grow why odds" :data-alone="isAlone">
        <b class="display">{{ percent(target.odds[0] ?? 0) }}</b>
        {{ isAlone ? 'for an uncancelled hit' : 'to hit' }}
        <span v-if="isAlone" class="soft">
          {{ percent(target.odds[1] ?? 0) }} for 2 or more, {{ percent(target.odds[2] ?? 0) }} for 3
        </span>
      </p>
      <NumberStepper
        v-if="offers.plan.isShared && offers.hits"
        :label="`Hits for target ${index + 1}`"
        :max="offers.unsharedHits + (offers.shares[index] ?? 0)"
        v-bind="
          bound(offers.shares[index] ?? 0, (count) =>
            keep({ shares: offers.shares.with(index, count) }),
          )
        "
      />
    </div>
  </div>
</template>

<style scoped>
.target {
  padding-top: var(--space-1);
  border-top: 1px solid var(--line);
}
.row {
  row-gap: 0;
}
.row > :deep(.field) {
  flex-flow: row wrap;
  align-items: center;
  column-gap: var(--space-2);
}
.display {
  color: var(--accent);
  font-size: var(--text-l);
}
.why {
  font-size: var(--text-xs);
}
.odds {
  min-width: 4.5rem;
}
.odds[data-alone='true'] {
  min-width: 11rem;
}
.odds .soft {
  display: block;
}
</style>
