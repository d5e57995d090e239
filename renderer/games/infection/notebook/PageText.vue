<script setup lang="ts">
import { Tv } from '@lucide/vue'
import { computed } from 'vue'
import { passagesOf } from '@shared/core/notebook'
import type { Handout } from '@shared/core/showing'
import { useShowing } from '@renderer/kit/use-showing'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import AppPhoto from '@renderer/ui/photo/AppPhoto.vue'

/** A page's text and picture. The picture, and each passage to be read aloud, can be shown. */
const props = defineProps<{ text: string; photo: string | undefined }>()
const { handout, show } = useShowing()
const passages = computed(() => passagesOf(props.text))

/** What is on show of this page. Its picture and one of its passages can be shown together. */
const shown = computed((): Handout => {
  const { text, photo } = handout.value ?? {}
  const isOwnText = passages.value.some((one) => one.isReadAloud && one.text === text)
  return { text: isOwnText ? text : undefined, photo: photo === props.photo ? photo : undefined }
})

function toggle(part: keyof Handout, value: string) {
  const next = { ...shown.value, [part]: shown.value[part] === value ? undefined : value }
  void show(next.text || next.photo ? next : null)
}
</script>

<template>
  <template v-for="({ text: words, isReadAloud }, index) in passages" :key="index">
    <blockquote v-if="isReadAloud" class="showable">
      <AppButton
        :icon="Tv"
        label="Show this passage"
        :aria-pressed="shown.text === words"
        @click="toggle('text', words)"
      >
        Show
      </AppButton>
      <p class="as-typed" dir="auto">{{ words }}</p>
    </blockquote>
    <p v-else class="as-typed" dir="auto">{{ words }}</p>
  </template>
  <div v-if="photo" class="showable">
    <AppButton
      :icon="Tv"
      label="Show the picture"
      :aria-pressed="shown.photo === photo"
      @click="toggle('photo', photo)"
    >
      Show
    </AppButton>
    <AppPhoto class="picture" :photo="photo" alt="This page’s picture" />
  </div>
</template>

<style scoped>
.showable {
  display: flow-root;
  flex: none;
  margin: 0;
  padding: var(--space-2);
  border-inline-start: 0.25rem solid var(--accent);
  background: var(--accent-wash);
}
.showable > button {
  float: inline-end;
  margin-inline-start: var(--space-2);
  padding-inline: var(--space-2);
}
:deep(.picture) {
  max-width: calc(100% - 6rem);
  max-height: 18em;
  object-fit: contain;
}
</style>
