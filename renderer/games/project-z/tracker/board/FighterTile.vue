<script setup lang="ts">
import { Ban, Crosshair, Footprints, HeartCrack, LogOut, RotateCw, Skull, Zap } from '@lucide/vue'
import { computed, useTemplateRef, watch } from 'vue'
import { shortName } from '@shared/games/project-z/data/weapons'
import { markersOf, type Profile } from '@shared/games/project-z/match/lookups'
import { markerName } from '@shared/games/project-z/match/lookups'
import { HEALTH_NAMES } from '@shared/games/project-z/match/state'
import { tagsOf } from '@shared/games/project-z/match/words/tags'
import { miniatureName } from '@shared/games/project-z/roster/team'
import AppPhoto from '@renderer/ui/photo/AppPhoto.vue'
import LootCoin from '../../parts/LootCoin.vue'
import MiniatureToken from '../../parts/MiniatureToken.vue'
import WeaponIcons from '../../parts/WeaponIcons.vue'
import { useFight } from '../use-fight'

const props = defineProps<{ profile: Profile; isTarget: boolean }>()
const { fight, selectedId, detailed, isCounting } = useFight()
const selected = computed(() => props.profile.id === selectedId.value)
const fighter = computed(() => props.profile.fighter)
const markers = computed(() => markersOf(fight.value, props.profile.id))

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
const tags = computed(() =>
  tagsOf(fight.value, props.profile, detailed.value && !isCounting.value).map(
    ({ kind, text, count }) => ({
      text,
      count,
      ...LOOKS[kind],
    }),
  ),
)
const name = computed(() => miniatureName(fighter.value, props.profile.card))
// No-break spaces let the line break between two weapons, but not within a name.
const arms = computed(
  () =>
    props.profile.held.map((one) => shortName(one).replaceAll(' ', '\u00a0')).join(', ') ||
    'Unarmed',
)
const spoken = computed(() =>
  [
    props.profile.known,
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
        <LootCoin v-for="{ id } in markers" :key="id" :letter="markerName(id)" />
      </span>
      <span class="arms">{{ arms }}</span>
      <bdi class="name truncate">{{ name }}</bdi>
    </span>
  </button>
</template>

<style scoped src="./fighter-tile.css" />
