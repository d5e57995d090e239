<script setup lang="ts">
import { provide } from 'vue'
import type { Person } from '@shared/campaign/club/people'
import AppPortrait from '../../ui/portrait/AppPortrait.vue'
import { PORTRAITS } from '../../ui/portrait/redraws'

/** The drawn portrait from their latest campaign. `--face` sets its size. */
const props = defineProps<{ person: Person }>()
provide(PORTRAITS, { redraws: () => ({ [props.person.faceId]: props.person.redraws }) })
</script>

<template>
  <AppPortrait :id="person.faceId" class="person-face" is-close />
</template>

<style>
.person-face {
  width: var(--face, 2rem);
}
</style>
