<script setup lang="ts">
import type { Command } from '@shared/games/adrenaline/match/commands'
import { tileOffers } from '@shared/games/adrenaline/match/offers/turn'
import AppDialog from '@renderer/ui/AppDialog.vue'
import TileChoices from '../../steps/TileStep.vue'
import { useArena } from '../use-arena'

const emit = defineEmits<{ close: [] }>()
const { state, active, name, play } = useArena()

function grab(command: Command) {
  emit('close')
  void play(command)
}
</script>

<template>
  <AppDialog :title="`${name(active)} grabs an ammo tile`" @close="emit('close')">
    <TileChoices v-bind="tileOffers(state)" @grab="grab" />
  </AppDialog>
</template>
