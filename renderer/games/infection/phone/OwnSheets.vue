<script setup lang="ts">
import type { OwnSheet } from '@shared/games/infection/phone/sheet'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppPortrait from '@renderer/ui/portrait/AppPortrait.vue'
import SheetBody from './SheetBody.vue'

defineProps<{ sheet: OwnSheet[] }>()
</script>

<template>
  <AppPanel v-for="one in sheet" :key="one.id" :title="one.name">
    <template #actions>
      <b>FA {{ one.fa }} · NFA {{ one.nfa }}</b>
    </template>
    <div class="row">
      <AppPortrait :id="one.id" class="portrait" :photo="one.photo" />
      <div class="grow stack">
        <p v-if="one.concept" class="soft" dir="auto">{{ one.concept }}</p>
        <p v-if="one.kit.length">{{ one.kit.join(', ') }}</p>
      </div>
    </div>
    <SheetBody :sheet="one" />
  </AppPanel>
  <p v-if="!sheet.length" class="soft">You have no living Survivor. Make one at the laptop.</p>
</template>

<style scoped>
:deep(.portrait) {
  width: 6rem;
  height: 6rem;
}
</style>
