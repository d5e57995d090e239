<script setup lang="ts">
import {
  isStandIn,
  sourceOf,
  type Ability,
  type OwnWeapon,
} from '@shared/games/adrenaline/data/cards'
import SourceMark from '@renderer/ui/controls/SourceMark.vue'
import { wordsOn } from '../parts/card-words'
import CubeRow from '../parts/CubeRow.vue'

defineProps<{ heading: string; card?: Ability | OwnWeapon | null }>()
</script>

<template>
  <div class="sheet-card">
    <p class="eyebrow">{{ heading }}</p>
    <h3 v-if="card">
      {{ card.name }}
      <CubeRow v-if="'reload' in card && !isStandIn(card)" :cubes="card.reload" />
      {{ ' ' }}
      <SourceMark v-if="sourceOf(card)" :source="sourceOf(card) ?? 'house'" />
    </h3>
    <p v-if="card && wordsOn(card)" class="text">{{ wordsOn(card) }}</p>
    <template v-else><span v-for="line in card ? 2 : 3" :key="line" class="write-in" /></template>
  </div>
</template>

<style scoped>
.sheet-card {
  padding: 2mm 3mm 2.5mm;
  border: 0.75pt solid;
  border-radius: 2mm;
  box-decoration-break: clone;
}
.text {
  margin-top: 1mm;
  font-size: 8.5pt;
  line-height: 1.3;
  white-space: pre-wrap;
}
</style>
