<script setup lang="ts">
import { Ban, Crosshair, Footprints, HeartCrack, LogOut, RotateCw, Skull, Zap } from '@lucide/vue'
import { computed, useTemplateRef, watch } from 'vue'
import { shortName } from '@shared/games/project-z/data/weapons'
import { markerName, markersOf } from '@shared/games/project-z/match/lookups'
import { HEALTH_NAMES } from '@shared/games/project-z/match/state'
import { tagsOf } from '@shared/games/project-z/match/words/tags'
import { miniatureName } from '@shared/games/project-z/roster/team'
import AppPhoto from '@renderer/ui/photo/AppPhoto.vue'
import { steady } from '@renderer/ui/steady'
import LootCoin from '../../parts/LootCoin.vue'
import MiniatureToken from '../../parts/MiniatureToken.vue'
import WeaponIcons from '../../parts/WeaponIcons.vue'
import { useFight } from '../use-fight'

const props = defineProps<{ id: number; isTarget: boolean }>()
const emit = defineEmits<{ tap: [] }>()
const { fight, profiles, selectedId, detailed, isCounting } = useFight()
const selected = computed(() => props.id === selectedId.value)

// A tap changes one or two miniatures of sixty, and only their tiles should be drawn again.
const profile = computed(() => profiles.value[props.id]!)
const markers = steady(() => markersOf(fight.value, props.id))
const fighter = computed(() => profile.value.fighter)

const LOOKS = {
  slain: { tone: 'bad', icon: Skull },
  shocked: { tone: 'warn', icon: Zap },
  escaped: { tone: 'good', icon: LogOut },
  wounds: { tone: 'bad', icon: HeartCrack },
  reload: { tone: 'warn', icon: RotateCw },
  spent: { tone: 'ink-soft', icon: Ban },
  moved: { tone: 'ink-soft', icon: Footprints },
  ran: { tone: 'ink-soft', icon: Footprints },
  shot: { tone: 'ink-soft', icon: Crosshair },
}
const tags = steady(() =>
  tagsOf(fight.value, profile.value, detailed.value && !isCounting.value).map(
    ({ kind, text, count }) => ({
      text,
      count,
      ...LOOKS[kind],
    }),
  ),
)
const name = computed(() => miniatureName(fighter.value, profile.value.card))
// No-break spaces let the line break between two weapons, but not within a name.
const arms = computed(
  () =>
    profile.value.held.map((one) => shortName(one).replaceAll(' ', '\u00a0')).join(', ') ||
    'Unarmed',
)
const spoken = computed(() =>
  [
    profile.value.known,
    ...(fighter.value.health === 'operative' ? [HEALTH_NAMES.operative] : []),
    ...tags.value.map(({ text }) => text),
    ...markers.value.map(({ id, value }) => `Loot ${markerName(id)} worth ${value}`),
    ...(props.isTarget ? ['target'] : []),
  ].join(', '),
)

// The arrow keys move the selection, and the focus must not be left on another tile.
const tile = useTemplateRef('tile')
watch(selected, (isSelected) => isSelected && tile.value?.focus())
</script>

<template>
  <button
    ref="tile"
    type="button"
    class="tile"
    :data-health="fighter.health"
    :data-target="isTarget"
    :aria-pressed="selected"
    :aria-label="spoken"
    :title="spoken"
    @click="emit('tap')"
  >
    <span class="face" :data-named="!!fighter.nickname.trim() || !profile.held.length">
      <AppPhoto :photo="fighter.photo" />
      <MiniatureToken :number="profile.number" :health="fighter.health" />
      <WeaponIcons :held="profile.held" />
      <span class="marks">
        <span
          v-for="{ text, count, tone, icon } in tags"
          :key="text"
          :style="{ color: `var(--${tone})` }"
        >
          <component :is="icon" />
          <span v-if="count > 1" class="count">{{ count }}</span>
          <span class="word">{{ text }}</span>
        </span>
        <LootCoin v-for="marker in markers" :key="marker.id" :letter="markerName(marker.id)" />
      </span>
      <span class="arms">{{ arms }}</span>
      <bdi class="name truncate">{{ name }}</bdi>
    </span>
  </button>
</template>

<style scoped src="./fighter-tile.css" />
