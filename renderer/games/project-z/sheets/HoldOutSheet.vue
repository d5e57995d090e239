<script setup lang="ts">
import { holdOutRules } from '@shared/games/project-z/hold-out/rules-text'
import type { ProjectZ } from '@shared/games/project-z/types'
import FittedSheet from '@renderer/kit/paper/FittedSheet.vue'
import type { SheetProps } from '@renderer/kit/paper/sheet-props'

defineProps<SheetProps<ProjectZ>>()
</script>

<template>
  <FittedSheet class="hold-out">
    <h1>Hold Out</h1>
    <p>
      A house campaign for Project Z. All of this page is our own: none of it is an official rule,
      and it has not been playtested. Its numbers are this campaign’s, and the Rulings screen
      changes them.
    </p>
    <template v-for="{ title, text } in holdOutRules(campaign.rulings)" :key="title">
      <h2>{{ title }}</h2>
      <p v-for="line in text.split('\n')" :key="line">{{ line }}</p>
    </template>
  </FittedSheet>
</template>

<style scoped>
.hold-out {
  font-size: calc(9pt + var(--fit) * 1.5pt);
}
p + p {
  margin-top: 1mm;
}
</style>
