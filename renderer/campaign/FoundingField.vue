<script setup lang="ts">
import type { ChoiceRuling } from '@shared/core/rulings'
import SourceMark from '../ui/controls/SourceMark.vue'
import ChoiceGroup from '../ui/fields/ChoiceGroup.vue'
import { optionsOf } from '../ui/fields/fields'

/** A ruling that is asked when a campaign is made. */
defineProps<{ ruling: ChoiceRuling }>()
const value = defineModel<string>({ required: true })
</script>

<template>
  <div>
    <ChoiceGroup v-model="value" :label="ruling.title" :options="optionsOf(ruling.options)" />
    <p class="soft small" role="status">
      {{ ruling.meanings?.[value] }}
      <SourceMark source="house" />
    </p>
  </div>
</template>

<style scoped>
p {
  margin-top: var(--space-1);
}
</style>
