<script setup lang="ts">
import { SOURCE_MEANINGS, type Source } from '@shared/core/source'
import AppTag from './AppTag.vue'

defineProps<{ source: Source | 'sample' }>()
const MEANINGS = { ...SOURCE_MEANINGS, sample: 'Our own invention, not from the publisher' }
const TONES = { printed: undefined, reported: undefined, house: 'warn', sample: 'warn' } as const
</script>

<template>
  <AppTag :tone="TONES[source]" :title="MEANINGS[source]">{{ source }}</AppTag>
</template>
