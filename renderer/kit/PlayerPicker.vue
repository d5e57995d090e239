<script setup lang="ts">
import { computed, ref } from 'vue'
import type { FieldModel } from '../ui/fields/field-value'
import SelectField from '../ui/fields/SelectField.vue'
import NewPlayerDialog from './NewPlayerDialog.vue'
import { useCampaign } from './use-campaign'

/** Picks one of the campaign's players, or adds one on the spot. `nobody` labels the null choice. */
const props = defineProps<
  FieldModel<string | null> & { label: string; hideLabel?: boolean; nobody?: string }
>()
const { campaign } = useCampaign()
const NEW = ' new'
const isAdding = ref(false)

const options = computed(() => [
  ...(props.nobody || props.modelValue === null
    ? [{ value: null, label: props.nobody ?? 'Choose a player', disabled: !props.nobody }]
    : []),
  ...campaign.value.players
    .filter(({ id, active }) => active || id === props.modelValue)
    .map(({ id, name }) => ({ value: id, label: name })),
  { value: NEW, label: 'New player…' },
])

async function choose(id: string | null) {
  if (id === NEW) isAdding.value = true
  else await props['onUpdate:modelValue']?.(id)
}

async function pickNew(id: string) {
  await choose(id)
  isAdding.value = false
}
</script>

<template>
  <div class="field">
    <SelectField
      :label="label"
      :hide-label="hideLabel"
      :options="options"
      :model-value="isAdding ? NEW : modelValue"
      @update:model-value="choose"
    />
    <NewPlayerDialog v-if="isAdding" @added="pickNew" @close="isAdding = false" />
  </div>
</template>
