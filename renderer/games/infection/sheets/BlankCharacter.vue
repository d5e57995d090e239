<script setup lang="ts">
import type { Infection } from '@shared/games/infection/types'
import type { SheetProps } from '@renderer/kit/paper/sheet-props'
import CharacterPage from './CharacterPage.vue'
import { rulingsOf } from './printed-party'

const props = defineProps<SheetProps<Infection>>()
</script>

<template>
  <CharacterPage :rulings="rulingsOf(props)" />
</template>
