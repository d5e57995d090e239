<script setup lang="ts">
import { describeEffect, type Effect } from '@shared/games/adrenaline/data/effect'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import AppTag from '@renderer/ui/controls/AppTag.vue'
import CubeRow from '../parts/CubeRow.vue'

defineProps<{ effect: Effect }>()
const LEADS = { basic: '', optional: 'Add', alternate: 'Or' }
</script>

<template>
  <AppButton class="effect">
    <span class="grow">
      <span class="soft">{{ LEADS[effect.kind] }}</span>
      {{ effect.name }}
      <CubeRow v-if="effect.extra.length" :cubes="effect.extra" />
      {{ ' ' }}
      <AppTag v-if="effect.costsRush" tone="warn">rush</AppTag>
      <small>{{ describeEffect(effect) }}</small>
    </span>
  </AppButton>
</template>

<style scoped>
.effect.button {
  padding: var(--space-2);
  text-align: start;
}
.effect.button[aria-pressed='true'] {
  background: var(--accent-wash);
  box-shadow: inset 0 0 0 2px var(--accent);
  color: var(--ink);
}
small {
  display: block;
  font-size: var(--text-s);
  font-weight: 400;
  line-height: 1.3;
}
</style>
