<script setup lang="ts">
import { Ban, Crosshair, Footprints, HeartCrack, LogOut, RotateCw, Skull, Zap } from '@lucide/vue'
import { computed, useTemplateRef, watch } from 'vue'
import { total } from '@shared/core/total'
import { levelOf } from '@shared/games/project-z/data/traits'
import { shortName } from '@shared/games/project-z/data/weapons'
import { escapeWords, markersOf, type Profile } from '@shared/games/project-z/match/lookups'
import { markerName } from '@shared/games/project-z/match/rules/loot'
import { HEALTH_NAMES } from '@shared/games/project-z/match/state'
import { miniatureName } from '@shared/games/project-z/roster/team'
import AppPhoto from '@renderer/ui/photo/AppPhoto.vue'
import LootCoin from '../../parts/LootCoin.vue'
import MiniatureToken from '../../parts/MiniatureToken.vue'
import WeaponIcons from '../../parts/WeaponIcons.vue'
import { useFight } from '../use-fight'

const props = defineProps<{
  profile: Profile
  selected: boolean
  detailed: boolean
  isTarget: boolean
}>()
const { fight } = useFight()
const fighter = computed(() => props.profile.fighter)
const markers = computed(() => markersOf(fight.value, props.profile.id))

const tags = computed(() => {
  const { health, wounds, escaped, reload, spent, moved, acted } = fighter.value
  if (health === 'slain') return [{ text: 'Slain', tone: 'bad', icon: Skull }]
  const mostWounds = levelOf(props.profile.traits, 'Wounds')
  const counters = total(Object.values(reload))
  const all = [
    [health === 'shocked' && 'Shocked', 'warn', Zap],
    [escaped && escapeWords(fight.value), 'good', LogOut],
    [wounds && `Wounds ${wounds}/${mostWounds}`, 'bad', HeartCrack],
    [counters && `Reload ${counters}`, 'warn', RotateCw],
    [spent.length && `${spent.length} spent`, 'ink-soft', Ban],
    [props.detailed && moved && acted !== 'ran' && 'moved', 'ink-soft', Footprints],
    [props.detailed && acted, 'ink-soft', acted === 'ran' ? Footprints : Crosshair],
  ] as const
  return all.flatMap(([text, tone, icon]) => (text ? [{ text, tone, icon }] : []))
})
const name = computed(() => miniatureName(fighter.value, props.profile.card))
// A line breaks between two weapons, and not within a name.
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
watch(
  () => props.selected,
  (selected) => selected && tile.value?.focus(),
)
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
      <MiniatureToken :number="fighter.number" :health="fighter.health" />
      <WeaponIcons :held="profile.held" />
      <span class="marks">
        <span v-for="{ text, tone, icon } in tags" :key="text" :style="{ color: `var(--${tone})` }">
          <component :is="icon" />
          <span class="word">{{ text }}</span>
        </span>
        <LootCoin v-for="{ id } in markers" :key="id" :marker="id" />
      </span>
      <span class="arms">{{ arms }}</span>
      <bdi class="name truncate">{{ name }}</bdi>
    </span>
  </button>
</template>

<style scoped src="./fighter-tile.css" />
