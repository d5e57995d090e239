<script setup lang="ts">
import { CharacterId, CHARACTERS } from '@shared/games/adrenaline/data/characters'
import SelectField from '@renderer/ui/fields/SelectField.vue'

defineProps<{ label: string }>()
const model = defineModel<CharacterId>({ required: true })
const options = CharacterId.options.map((value) => ({ value, label: CHARACTERS[value].name }))
</script>

<template>
  <SelectField v-model="model" :label="label" :options="options" />
</template>
