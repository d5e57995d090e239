<script setup lang="ts">
import { Dices, ImagePlus, RotateCw, Trash2 } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { inject, ref, shallowRef, useTemplateRef } from 'vue'
import AppDialog from '../AppDialog.vue'
import AppNotice from '../AppNotice.vue'
import AppButton from '../controls/AppButton.vue'
import FileButton from '../controls/FileButton.vue'
import DrawnPortrait from '../portrait/DrawnPortrait.vue'
import { PORTRAITS } from '../portrait/redraws'
import AppPhoto from './AppPhoto.vue'
import { SHAPES, type Shape } from './crop'
import { KEEP_PHOTO } from './keeper'
import PhotoCropper from './PhotoCropper.vue'
import { readPicture, turned } from './picture'

const props = defineProps<{
  whose: string
  photo: string | undefined
  portraitId?: string
  shape?: Shape
  save: (photo: string | null) => Promise<boolean>
  /** A picture that was dropped on the button. */
  file?: File
}>()
const emit = defineEmits<{ close: [] }>()
const keeper = inject(KEEP_PHOTO)
const portraits = inject(PORTRAITS, null)
const drawAnother = (id: string) =>
  portraits?.drawAnother?.(id, (portraits.redraws()?.[id] ?? 0) + 1)
const cropper = useTemplateRef('cropper')
const picture = shallowRef<HTMLCanvasElement>()
/** Counts the pictures chosen. It keys the cropper, so that each starts with a fresh crop. */
const shown = ref(0)
const problem = ref('')
const isBusy = ref(false)

function show(next: HTMLCanvasElement) {
  picture.value = next
  shown.value++
}

async function busily(work: () => Promise<string | void>) {
  if (isBusy.value) return
  isBusy.value = true
  problem.value = ''
  problem.value = (await work().finally(() => (isBusy.value = false))) ?? ''
}

const take = (file: File | undefined) =>
  busily(async () => {
    if (!file) return 'That holds no picture. Copy the picture itself, or choose its file.'
    const read = await readPicture(file)
    return typeof read === 'string' ? read : show(read)
  })

async function name(photo: string | null) {
  const isSaved = photo === props.photo || (await props.save(photo))
  return isSaved ? emit('close') : 'That could not be saved. Try again.'
}

const use = () =>
  busily(async () => {
    const jpeg = await cropper.value?.jpeg()
    const kept = jpeg && (await keeper?.keep(jpeg))
    if (!kept) return 'The photo could not be made. Try again.'
    return kept.ok ? name(kept.photo) : kept.message
  })

if (props.file) void take(props.file)
useEventListener('paste', (event) => take(event.clipboardData?.files[0]))
</script>

<template>
  <AppDialog
    :title="`Photo of ${whose}`"
    @close="emit('close')"
    @dragover.prevent
    @drop.prevent="take($event.dataTransfer?.files[0])"
  >
    <AppNotice v-if="problem" tone="bad" role="alert">{{ problem }}</AppNotice>
    <PhotoCropper
      v-if="picture"
      :key="shown"
      ref="cropper"
      :picture="picture"
      :shape="SHAPES[shape ?? 'portrait']"
    />
    <AppPhoto v-else class="present" :photo="photo" alt="The present photo">
      <DrawnPortrait v-if="portraitId" :id="portraitId" class="present photo" height="200" />
      <ImagePlus v-else class="present soft" :size="96" :stroke-width="1" aria-hidden="true" />
    </AppPhoto>
    <p class="hint soft small">
      <template v-if="picture">Drag the picture to choose what is kept.</template>
      <template v-else-if="!keeper?.hasCamera">Drop a picture here, or paste one.</template>
    </p>
    <div class="sources row">
      <FileButton
        v-if="keeper?.hasCamera"
        accept="image/*"
        label="Take a photo"
        from-camera
        @pick="take"
      />
      <FileButton accept="image/*" label="Choose a picture…" @pick="take" />
      <AppButton
        v-if="portraitId && portraits?.drawAnother && !photo && !picture"
        :icon="Dices"
        data-repeats
        @click="drawAnother(portraitId)"
      >
        Draw another
      </AppButton>
      <AppButton
        v-if="picture"
        :icon="RotateCw"
        label="Turn it"
        data-repeats
        @click="show(turned(picture))"
      />
    </div>
    <template v-if="picture || photo" #actions>
      <AppButton v-if="picture" variant="primary" :disabled="isBusy" @click="use">
        Use this photo
      </AppButton>
      <AppButton v-else variant="danger" :icon="Trash2" @click="busily(() => name(null))">
        Remove the photo
      </AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.present,
:deep(.present) {
  align-self: center;
  max-width: 100%;
  max-height: 42vh;
}
.hint {
  text-align: center;
}
.sources {
  justify-content: center;
}
</style>
