<script setup lang="ts">
import { computed } from 'vue'
import { SKULL_COUNTS } from '@shared/games/adrenaline/match/state'
import AppPanel from '@renderer/ui/AppPanel.vue'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import { useSetup } from './use-setup'

const wizard = useSetup()
const options = computed(() => wizard.choices.options)
const SKULLS = SKULL_COUNTS.map((value) => ({ value, label: String(value) }))
const ENDINGS = [
  { value: 'frenzy', label: 'Final frenzy' },
  { value: 'sudden-death', label: 'Sudden death' },
] as const
const TRACKING = [
  { value: 'hits', label: 'Every hit' },
  { value: 'killshots', label: 'Scoring only' },
] as const
const ABOUT = {
  hits: 'Safehouse holds every board, so the tokens can stay in the box.',
  killshots: 'Keep your plastic tokens, and enter each killed board.',
}
</script>

<template>
  <AppPanel title="The match">
    <div class="row">
      <ChoiceGroup v-model="options.skulls" label="Skulls" :options="SKULLS" />
      <ChoiceGroup v-model="options.ending" label="Ending" :options="ENDINGS" />
    </div>
    <CheckField
      v-model="options.dlc"
      toggle
      label="DLC characters"
      hint="Abilities, own weapons and the adrenaline rush"
    />
    <ChoiceGroup v-model="options.tracking" label="Damage" :options="TRACKING" />
    <p class="soft small">{{ ABOUT[options.tracking] }}</p>
    <CheckField
      v-if="options.tracking === 'hits'"
      :model-value="options.tracksGear ?? false"
      toggle
      label="Ammo and weapons"
      hint="Cubes, powerups, grabbing and reloading"
      @update:model-value="options.tracksGear = $event"
    />
  </AppPanel>
</template>

<style scoped>
.row {
  column-gap: var(--space-5);
}
</style>
