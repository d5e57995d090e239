<script setup lang="ts">
import { refDebounced } from '@vueuse/core'
import { computed, toRef } from 'vue'
import { dangerOf } from '@shared/games/infection/director/simulation'
import type { CommandOf } from '@shared/games/infection/match/commands'
import AppNotice from '@renderer/ui/AppNotice.vue'
import { useJourney } from '../tracker/use-journey'

const props = defineProps<{ forces: CommandOf<'start-fight' | 'reinforce'> }>()
const { state, rulings } = useJourney()
// The estimate plays a hundred Fights, so it waits until the stepper has stopped.
const forces = refDebounced(toRef(props, 'forces'), 250)
const danger = computed(() => dangerOf(state.value, rulings.value, forces.value))

/** A hundred trials are good to about five points. */
function roughly(share: number): string {
  if (share < 0.05) return 'under 5%'
  return share > 0.95 ? 'over 95%' : `about ${Math.round(share * 20) * 5}%`
}
</script>

<template>
  <AppNotice v-if="danger" :tone="danger.death < 0.25 ? undefined : 'warn'">
    <b>Estimate:</b>
    the chance of a death is {{ roughly(danger.death) }}. The chance that someone must tell a secret
    to live is {{ roughly(danger.secret) }}.
  </AppNotice>
</template>
