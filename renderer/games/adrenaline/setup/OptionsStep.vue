<script setup lang="ts">
import { computed } from 'vue'
import { SKULL_COUNTS } from '@shared/games/adrenaline/match/state'
import AppPanel from '@renderer/ui/AppPanel.vue'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import KillshotTrack from '../parts/KillshotTrack.vue'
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
  frenzy: 'After the last skull, everyone takes one more turn.',
  'sudden-death': 'The turn that takes the last skull is the last.',
  hits: 'Tap a target and the damage. The app holds every board, so the tokens can stay in the box.',
  killshots:
    'Keep your plastic tokens. At each killshot, tap the victim and then the tokens in order.',
}
</script>

<template>
  <div class="columns">
    <AppPanel title="The match">
      <ChoiceGroup v-model="options.skulls" label="Skulls" :options="SKULLS" />
      <KillshotTrack class="track" :track="[]" :skulls="options.skulls" :cast="[]" />
      <ChoiceGroup v-model="options.ending" label="Ending" :options="ENDINGS" />
      <p class="soft small">{{ ABOUT[options.ending] }}</p>
      <CheckField
        v-model="options.dlc"
        toggle
        label="DLC characters"
        hint="Abilities, own weapons and the adrenaline rush"
      />
    </AppPanel>
    <AppPanel title="What the app tracks">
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
      <p class="soft small">You can change your mind during the match.</p>
    </AppPanel>
  </div>
</template>

<style scoped>
.track {
  align-self: start;
}
</style>
