<script setup lang="ts">
import { computed, ref } from 'vue'
import { usePhotoAddress } from './address'

/**
 * A photo beside its owner's name, sized by its class. The slot stands in where there is none.
 * It loads lazily, so that a screen full of photos does not hold up the first frame.
 */
const props = defineProps<{ photo: string | undefined; alt?: string }>()
defineOptions({ inheritAttrs: false })
const addressOf = usePhotoAddress()
const address = computed(() => addressOf(props.photo))
const broken = ref<string>()
</script>

<template>
  <img
    v-if="address && address !== broken"
    v-bind="$attrs"
    class="photo"
    :src="address"
    :alt="alt ?? ''"
    loading="lazy"
    decoding="async"
    draggable="false"
    @error="broken = address"
  />
  <slot v-else />
</template>

<style>
:where(.photo) {
  display: block;
  flex: none;
  border-radius: var(--radius);
  object-fit: cover;
}
</style>
