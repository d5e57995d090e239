<script setup lang="ts">
import { Footprints, History, Lock, MapPin, StickyNote, User } from '@lucide/vue'
import { onMounted, ref, useTemplateRef, watch } from 'vue'
import { byId } from '@shared/core/by-id'
import type { Section } from '@shared/games/infection/notebook/contents'
import { openPageId } from '@renderer/kit/use-notebook'
import { useContents } from './use-contents'

const ICONS = {
  stage: Footprints,
  person: User,
  place: MapPin,
  jots: StickyNote,
  recap: History,
  secrets: Lock,
}

const props = defineProps<{ openId: string }>()
const { sections, write } = useContents()
const showsPast = ref(false)
const isFolded = ({ isPast, entries }: Section) =>
  isPast && !showsPast.value && !byId(entries, props.openId)

const list = useTemplateRef('list')
const reveal = () =>
  list.value?.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' })
onMounted(reveal)
watch(() => props.openId, reveal, { flush: 'post' })

async function tick({ target }: Event, id: string, isDone: boolean) {
  const isSaved = await write(id, { isDone })
  if (!isSaved && target instanceof HTMLInputElement) target.checked = !isDone
}
</script>

<template>
  <nav ref="list" aria-label="Pages">
    <template v-for="(section, index) in sections" :key="index">
      <button
        v-if="isFolded(section)"
        type="button"
        class="page nav-item soft"
        @click="showsPast = true"
      >
        {{ section.title }}…
      </button>
      <div v-else role="group" :aria-label="section.title">
        <p class="eyebrow truncate" dir="auto">{{ section.title }}</p>
        <div
          v-for="{ id, kind, title, page } in section.entries"
          :key="id"
          class="line nav-item"
          :aria-current="id === openId"
          :data-kind="kind"
          :data-done="page?.isDone"
        >
          <label v-if="kind === 'scene'">
            <input
              type="checkbox"
              :aria-label="`Tick off ${title}`"
              :checked="page?.isDone"
              @change="tick($event, id, !page?.isDone)"
            />
          </label>
          <button type="button" class="page" @click="openPageId = id">
            <component :is="ICONS[kind]" v-if="kind !== 'scene'" :size="16" aria-hidden="true" />
            <bdi class="two-lines">{{ title }}</bdi>
          </button>
        </div>
      </div>
    </template>
  </nav>
</template>

<style scoped>
nav {
  overflow-y: auto;
  border-inline-end: 1px solid var(--line);
  font-size: var(--text-s);
}
.eyebrow {
  padding: var(--space-2) var(--space-3) 0;
}
.line {
  display: flex;
}
.page {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  width: 100%;
  min-width: 0;
  min-height: var(--target);
  padding-inline: var(--space-3) var(--space-1);
  outline-offset: -3px;
  line-height: 1.2;
  text-align: start;
}
label {
  display: grid;
  flex: 0 0 var(--target);
  place-items: center;
  cursor: pointer;
}
input {
  width: 1.25rem;
  height: 1.25rem;
  accent-color: var(--accent);
}
label + .page {
  padding-inline-start: 0;
}
[data-kind='stage'] {
  font-weight: 600;
}
[data-done='true'] bdi {
  color: var(--ink-soft);
  text-decoration: line-through;
}
</style>
