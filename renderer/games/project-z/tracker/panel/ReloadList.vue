<script setup lang="ts">
import { computed } from 'vue'
import { plural } from '@shared/core/words'
import { profileOf } from '@shared/games/project-z/match/lookups'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { zoneColour } from '../../parts/zones'
import { useFight } from '../use-fight'

const { fight, offers, play } = useFight()
const waiting = computed(() =>
  offers.value.rollOffs.map((offer) => ({
    ...offer,
    profile: profileOf(fight.value, offer.command.fighter),
  })),
)
</script>

<template>
  <ul v-if="waiting.length" class="stack reloads" aria-label="Reload counters">
    <li
      v-for="{ profile, weapon, counters, command } in waiting"
      :key="profile.id + command.weapon"
      class="row"
    >
      <span class="grow small" :style="zoneColour(profile.side.zone)">
        <bdi class="who">{{ profile.label }}</bdi>
        {{ weapon }}:
        {{ plural(counters, 'counter') }}
      </span>
      <AppButton @click="play(command)">Roll one off</AppButton>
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
