<script setup lang="ts">
import { Moon, Sun } from '@lucide/vue'
import { usePreferredDark } from '@vueuse/core'
import { computed } from 'vue'
import { useRoute } from 'vue-router'
import { useCampaignStore } from '../client/stores'
import { usePreference } from '../kit/preference'
import { placesFor, type Place } from './places'

const campaign = useCampaignStore()
const route = useRoute()
// The old list is kept while it is equal, so that most actions do not redraw the rail.
const places = computed<Place[]>((old) => {
  const next = placesFor(campaign.state)
  const key = (list?: Place[]) => list?.map(({ name, to }) => name + to).join()
  return old && key(old) === key(next) ? old : next
})
const isHere = ({ to, within }: Place) => within?.test(route.path) ?? route.path.startsWith(to)

// Main passes the choice on to every window and menu, as if it were the system's.
const theme = usePreference<string>('theme', 'system')
const isDark = usePreferredDark()
const other = computed(() => (isDark.value ? 'light' : 'dark'))
</script>

<template>
  <nav class="rail" aria-label="Screens">
    <a
      v-for="place in places"
      :key="place.name"
      :href="`#${place.to}`"
      :aria-current="isHere(place) ? 'page' : undefined"
      draggable="false"
      class="nav-item"
      @click.prevent="$router.push(place.to)"
    >
      <component :is="place.icon" :size="21" aria-hidden="true" />
      {{ place.name }}
    </a>
    <button
      type="button"
      class="nav-item"
      :aria-label="`Switch to ${other}`"
      @click="theme = other"
    >
      <component :is="isDark ? Sun : Moon" :size="21" aria-hidden="true" />
      {{ isDark ? 'Light' : 'Dark' }}
    </button>
  </nav>
</template>

<style scoped>
.rail {
  display: flex;
  flex-direction: column;
  grid-row: 1 / 3;
  gap: 2px;
  width: 4.5rem;
  padding: var(--space-1);
  overflow: hidden auto;
  border-right: 1px solid var(--line);
  background: var(--surface);
}
.nav-item {
  display: flex;
  flex: none;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: 2px;
  height: 3.5rem;
  border-radius: var(--radius);
  outline-offset: -3px;
  color: var(--ink-soft);
  font-size: 0.6875rem;
  font-weight: 600;
  text-decoration: none;
}
a[aria-current] {
  color: var(--ink);
}
a[aria-current] svg {
  color: var(--accent);
}
a:last-of-type {
  margin-top: auto;
}
</style>
