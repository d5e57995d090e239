<script setup lang="ts">
import type { SurvivorSheet } from '@shared/games/infection/roster/sheet'

defineProps<{ sheet: SurvivorSheet }>()
</script>

<template>
  <p v-for="{ id, text, told } in sheet.secrets" :key="id" dir="auto">
    <b>{{ told ? 'Told' : 'Secret' }}:</b>
    {{ text }}
  </p>
  <p v-if="sheet.notes" class="as-typed" dir="auto">
    <b>Notes:</b>
    {{ sheet.notes }}
  </p>
</template>
