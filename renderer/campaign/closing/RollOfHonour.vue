<script setup lang="ts">
import { Trophy } from '@lucide/vue'
import { computed } from 'vue'
import type { Campaign } from '@shared/campaign/campaign'
import { closingOf } from '@shared/campaign/reports/closing'
import { listed } from '@shared/core/words'
import { usePhotoAddress } from '../../ui/photo/address'
import AppPhoto from '../../ui/photo/AppPhoto.vue'

/** The champion and the honours, on screen and on paper. */
const props = defineProps<{ campaign: Campaign }>()
const closing = computed(() => closingOf(props.campaign))
const MAX_NAMES = 6
const addressOf = usePhotoAddress()
const faces = computed(() => closing.value.top.photos.filter(addressOf).slice(0, MAX_NAMES))

const some = (names: string[]) =>
  listed(
    names.length > MAX_NAMES
      ? [...names.slice(0, MAX_NAMES - 1), `${names.length - MAX_NAMES + 1} more`]
      : names,
  )

const LONG_NAMES = 45
const topNames = computed(() => some(closing.value.top.names))
</script>

<template>
  <div class="roll">
    <section class="top" :aria-label="closing.top.title">
      <div v-if="faces.length" class="faces">
        <AppPhoto v-for="(photo, index) in faces" :key="index" :photo="photo" />
      </div>
      <Trophy v-else class="cup" :stroke-width="1.25" aria-hidden="true" />
      <p class="eyebrow">{{ closing.top.title }}</p>
      <p class="names display" dir="auto" :data-long="topNames.length > LONG_NAMES">
        {{ topNames }}
      </p>
      <p class="soft">{{ closing.top.why }}</p>
    </section>
    <ul v-if="closing.honours.length" aria-label="Honours">
      <li v-for="{ title, names, why } in closing.honours" :key="title">
        <p class="eyebrow">{{ title }}</p>
        <p class="display" dir="auto">{{ some(names) }}</p>
        <p class="soft small">{{ why }}</p>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.roll {
  display: grid;
  gap: 1.5em;
  overflow-wrap: anywhere;
  text-align: center;
}
.cup {
  width: 5em;
  height: 5em;
  color: var(--accent);
}
.faces {
  display: flex;
  justify-content: center;
  gap: 0.5em;
  margin-bottom: 0.5em;
}
.faces :deep(.photo) {
  flex: 0 1 7em;
  min-width: 0;
  border-radius: 50%;
}
.names {
  font-size: 3.25em;
}
.names[data-long='true'] {
  font-size: 1.75em;
}
ul {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.75em;
}
li {
  flex: 0 1 13em;
  padding: 0.75em;
  border: 1px solid var(--line-strong);
  border-radius: var(--radius-l);
}
li .display {
  font-size: 1.5em;
}
</style>
