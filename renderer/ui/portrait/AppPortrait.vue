<script setup lang="ts">
import AppPhoto from '../photo/AppPhoto.vue'
import DrawnPortrait from './DrawnPortrait.vue'

/** A player's or character's photo, or else their drawn portrait. Both have the class `photo`. */
defineProps<{ id: string; photo?: string | undefined; isClose?: boolean }>()
defineOptions({ inheritAttrs: false })
</script>

<template>
  <AppPhoto v-bind="$attrs" :photo="photo">
    <DrawnPortrait v-bind="$attrs" :id="id" class="photo" :is-close="isClose" />
  </AppPhoto>
</template>
