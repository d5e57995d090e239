<script setup lang="ts">
import { Biohazard } from '@lucide/vue'
import {
  RESULTS,
  type AttackOffers,
  type PendingAttack,
} from '@shared/games/project-z/match/offers/attack'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import { bound } from '@renderer/ui/fields/fields'
import { useAttack } from './use-attack'

/** The foot of an attack, which stays in view: what it did to each target. */
const props = defineProps<{ pending: PendingAttack; offers: AttackOffers; disabled?: boolean }>()
const emit = defineEmits<{ record: [offer: AttackOffers['record']] }>()
const { change, aim } = useAttack()

function decide(index: number, result: PendingAttack['targets'][number]['result']) {
  const { targets, dice, shares } = props.pending
  change({ dice, shares, targets: targets.with(index, { ...targets[index]!, result }) })
}
</script>

<template>
  <div v-if="pending.targets.length > 1" class="several">
    <div v-for="({ result }, index) in pending.targets" :key="index" class="one-line">
      <b class="small">{{ offers.names[index] }}</b>
      <ChoiceGroup
        class="grow"
        :label="`Result for target ${index + 1}`"
        hide-label
        :options="RESULTS"
        v-bind="bound(result, (to) => decide(index, to))"
      />
    </div>
  </div>
  <div v-if="pending.targets.length" class="one-line foot" role="group" aria-label="Result">
    <AppButton
      v-for="offer in pending.targets.length === 1 ? offers.results : []"
      :key="offer.label"
      large
      :variant="offer.result === 'slain' ? 'danger' : undefined"
      :disabled="disabled"
      @click="emit('record', offer)"
    >
      {{ offer.label }}
    </AppButton>
    <AppButton
      v-if="pending.targets.length > 1"
      variant="primary"
      :disabled="disabled || !offers.isDecided"
      @click="emit('record', offers.record)"
    >
      {{ offers.record.label }}
    </AppButton>
    <AppButton
      v-if="offers.plan.manyTargets"
      class="zombie"
      :icon="Biohazard"
      label="Add a zombie as a target"
      @click="aim(null)"
    />
  </div>
</template>

<style scoped>
.several {
  display: grid;
  flex: none;
  gap: 2px;
  max-height: 30vh;
  overflow: auto;
}
.several b {
  width: 3.25rem;
}
.several :deep(.choices) {
  flex-wrap: nowrap;
  gap: 2px;
}
.several :deep(.choice) {
  flex: 1 1 auto;
  padding-inline: 0;
  font-size: var(--text-xs);
}
.foot {
  gap: var(--space-1);
}
.foot > .button:not(.zombie) {
  flex: 1 1 auto;
  padding: 0;
  font-size: var(--text-m);
}
</style>
