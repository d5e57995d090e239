<script setup lang="ts">
import { plural } from '@shared/core/words'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { zoneColour } from '../../parts/zones'
import { useFight } from '../use-fight'

const { offers, play } = useFight()
</script>

<template>
  <ul v-if="offers.rollOffs.length" class="stack reloads" aria-label="Reload counters">
    <li
      v-for="{ profile, weapon, counters, label, command } in offers.rollOffs"
      :key="profile.id + command.weapon"
      class="row"
    >
      <span class="grow small" :style="zoneColour(profile.side.zone)">
        <bdi class="who">{{ profile.label }}</bdi>
        {{ weapon.name }}: {{ plural(counters, 'counter') }}
      </span>
      <AppButton @click="play(command)">{{ label }}</AppButton>
    </li>
  </ul>
</template>

<style scoped>
.reloads {
  gap: var(--space-1);
}
.who {
  color: var(--side);
  font-weight: 700;
}
</style>
