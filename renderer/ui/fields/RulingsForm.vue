<script setup lang="ts" generic="Values extends RulingValues">
import { rulingsInForce, type RulingTable, type RulingValues } from '@shared/core/rulings'
import { useFieldValue, type FieldModel } from './field-value'
import RulingRow from './RulingRow.vue'

const props = defineProps<FieldModel<Values> & { rulings: RulingTable }>()
const model = useFieldValue<Values>(props)
</script>

<template>
  <div class="rulings-form">
    <RulingRow
      v-for="(ruling, id) in rulingsInForce(rulings, model)"
      :key="id"
      :ruling="ruling"
      :value="model[id] ?? ruling.default"
      @change="model = { ...model, [id]: $event }"
    />
  </div>
</template>

<style>
.rulings-form {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(24rem, 100%), 1fr));
  gap: var(--space-3);
}
</style>
