<script setup lang="ts">
import { Plus } from '@lucide/vue'
import type { Choice } from '@shared/games/project-z/facts/questions'
import { MAX_MARKERS, type MarkerFacts } from '@shared/games/project-z/facts/state'
import { markerName } from '@shared/games/project-z/match/lookups'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { bound } from '@renderer/ui/fields/fields'
import NumberStepper from '@renderer/ui/fields/NumberStepper.vue'
import SelectField from '@renderer/ui/fields/SelectField.vue'
import LootCoin from '../parts/LootCoin.vue'

defineProps<{ places: Choice<MarkerFacts['at']>[]; hasValues: boolean }>()
const loot = defineModel<MarkerFacts[]>({ required: true })

const field = <Key extends keyof MarkerFacts>(marker: MarkerFacts, id: number, key: Key) =>
  bound(marker[key], (value) => (loot.value = loot.value.with(id, { ...marker, [key]: value })))
</script>

<template>
  <section class="loot" aria-label="Loot">
    <h3>Who holds the Loot?</h3>
    <div v-for="(marker, id) in loot" :key="id" class="row">
      <LootCoin :letter="markerName(id)" />
      <SelectField
        class="holder"
        :label="`Holder of Loot ${markerName(id)}`"
        hide-label
        :options="places"
        v-bind="field(marker, id, 'at')"
      />
      <NumberStepper
        v-if="hasValues"
        :label="`Value of Loot ${markerName(id)}`"
        hide-label
        v-bind="field(marker, id, 'value')"
      />
    </div>
    <div>
      <AppButton
        variant="quiet"
        :icon="Plus"
        adds
        :disabled="loot.length >= MAX_MARKERS"
        @click="loot = [...loot, { value: 1, at: 'placed' }]"
      >
        Add a marker
      </AppButton>
    </div>
  </section>
</template>

<style scoped>
.loot {
  display: grid;
  gap: var(--space-1);
}
.holder {
  flex: 0 1 26rem;
}
</style>
