<script setup lang="ts">
import { Camera } from '@lucide/vue'
import { defineAsyncComponent, shallowRef } from 'vue'
import AppButton from '../controls/AppButton.vue'
import AppPortrait from '../portrait/AppPortrait.vue'
import AppPhoto from './AppPhoto.vue'
import type { Shape } from './crop'

const PhotoDialog = defineAsyncComponent(() => import('./PhotoDialog.vue'))

/** Shows a photo, and changes it on a tap or a drop. `--photo-size` sets its size. */
const props = defineProps<{
  whose: string
  photo: string | undefined
  /** The id of the player or character, who has a drawn portrait where there is no photo. */
  portraitId?: string
  shape?: Shape
  /** Null takes the photo away. True once that is saved. */
  save: (photo: string | null) => Promise<boolean>
}>()
defineOptions({ inheritAttrs: false })
const opened = shallowRef<{ file?: File } | null>(null)
</script>

<template>
  <AppButton
    v-bind="$attrs"
    class="photo-button"
    :label="$slots.default ? undefined : `Photo of ${whose}`"
    :data-worded="!!$slots.default"
    aria-haspopup="dialog"
    @click="opened = {}"
    @dragover.prevent
    @drop.prevent="opened = { file: $event.dataTransfer?.files[0] }"
  >
    <AppPortrait v-if="portraitId" :id="portraitId" :photo="photo" is-close />
    <AppPhoto v-else :photo="photo"><Camera :size="18" aria-hidden="true" /></AppPhoto>
    <slot />
  </AppButton>
  <PhotoDialog v-if="opened" v-bind="props" :file="opened.file" @close="opened = null" />
</template>

<style>
.photo-button[data-worded='false'] {
  width: var(--photo-size, var(--target));
  height: var(--photo-size, var(--target));
  padding: 0;
  overflow: hidden;
  color: var(--ink-soft);
}
.photo-button[data-worded='false'] .photo {
  width: 100%;
  height: 100%;
  border-radius: 0;
}
.photo-button[data-worded='true'] .photo {
  width: 2rem;
  height: 2rem;
}
</style>
