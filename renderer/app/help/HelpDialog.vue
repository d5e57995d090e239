<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { useShellStore } from '../../client/stores'
import AppDialog from '../../ui/AppDialog.vue'
import AppButton from '../../ui/controls/AppButton.vue'
import ManualPage from './ManualPage.vue'
import { PLAYERS_PAGES } from './pages'

interface Place {
  page: string
  heading?: string
}

defineEmits<{ close: [] }>()
const { overlay } = useShellStore()
const first = { page: (overlay?.name === 'help' && overlay.page) || 'getting-started' }
const followed = shallowRef<Place[]>([])
const place = computed<Place>(() => followed.value.at(-1) ?? first)

function follow(event: MouseEvent) {
  const href = (event.target as Element).closest('a')?.getAttribute('href')
  if (!href) return
  event.preventDefault()
  const [file, heading] = href.split('#')
  const page = file?.replace(/\.md$/, '') || place.value.page
  followed.value = [...followed.value, { page, heading }]
}
</script>

<template>
  <AppDialog title="Manual" width="full" @close="$emit('close')">
    <div class="manual" @click="follow">
      <nav aria-label="Pages of the manual">
        <AppButton
          :icon="ArrowLeft"
          :disabled="!followed.length"
          data-repeats
          @click="followed = followed.slice(0, -1)"
        >
          Back
        </AppButton>
        <a
          v-for="(title, page) in PLAYERS_PAGES"
          :key="page"
          :href="`${page}.md`"
          :aria-current="page === place.page ? 'page' : undefined"
          draggable="false"
          class="nav-item"
        >
          {{ title }}
        </a>
      </nav>
      <ManualPage :key="followed.length" v-bind="place" />
    </div>
  </AppDialog>
</template>

<style scoped>
.manual {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / min(12rem, 30%) minmax(0, 1fr);
  gap: var(--space-5);
  min-height: 0;
}
nav {
  display: flex;
  flex-direction: column;
  overflow-y: auto;
}
nav > * {
  flex: none;
  outline-offset: -3px;
}
a {
  align-content: center;
  min-height: var(--target);
  padding-inline: var(--space-3);
  border-radius: var(--radius);
  color: inherit;
  text-decoration: none;
}
a:first-of-type {
  margin-top: var(--space-2);
}
a[aria-current] {
  font-weight: 600;
}
</style>
