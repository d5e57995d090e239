<script setup lang="ts">
import { computed } from 'vue'
import { teamCorrections } from '@shared/games/project-z/match/offers/corrections'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import { bound } from '@renderer/ui/fields/fields'
import NumberStepper from '@renderer/ui/fields/NumberStepper.vue'
import { useFight } from '../use-fight'

/** One group of a team's values, each as a tick box or a stepper. */
const props = defineProps<{ sideId: number; group: keyof ReturnType<typeof teamCorrections> }>()
const { fight, rulings, take } = useFight()
const fields = computed(
  () => teamCorrections(fight.value, props.sideId, rulings.value)[props.group],
)
</script>

<template>
  <div v-if="fields.length" class="row">
    <template v-for="{ label, value, limits, offerFor } in fields" :key="label">
      <CheckField
        v-if="typeof value === 'boolean'"
        :label="label"
        v-bind="bound(value, (to) => take(offerFor(to)))"
      />
      <NumberStepper
        v-else
        :label="label"
        v-bind="{ ...limits, ...bound(value, (to) => take(offerFor(to))) }"
      />
    </template>
  </div>
</template>

<style scoped>
.row :deep(.stepper input) {
  width: 2.25rem;
}
</style>
