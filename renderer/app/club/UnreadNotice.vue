<script setup lang="ts">
import { computed } from 'vue'
import { listed } from '@shared/core/words'
import type { ClubFile } from '../../client/use-club-entries'
import AppNotice from '../../ui/AppNotice.vue'

/** Says which campaigns the club's figures leave out, or may have out of date. */
const props = defineProps<{ files: ClubFile[] }>()
const namesOf = (isWanted: (file: ClubFile) => boolean) =>
  listed(props.files.filter(isWanted).map(({ name }) => `“${name}”`))
const leftOut = computed(() => namesOf(({ entry }) => !entry))
const remembered = computed(() => namesOf(({ entry, isAway }) => !!entry && isAway))
</script>

<template>
  <AppNotice v-if="leftOut || remembered" tone="warn" role="status">
    <p v-if="leftOut">Safehouse cannot read {{ leftOut }}, so those games are left out.</p>
    <p v-if="remembered">
      Safehouse cannot reach {{ remembered }} just now, so those games count as they were last read.
    </p>
  </AppNotice>
</template>
