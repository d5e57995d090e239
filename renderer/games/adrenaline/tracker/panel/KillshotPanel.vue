<script setup lang="ts">
import { computed } from 'vue'
import { nextOffer } from '@shared/games/adrenaline/match/offers/killshot'
import { frenzyPrompts } from '@shared/games/adrenaline/match/words/prompts'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { useKeys } from '@renderer/ui/input/keys'
import { useArena } from '../use-arena'
import LastTurn from './LastTurn.vue'

const { state, take } = useArena()
const frenzy = computed(() => frenzyPrompts(state.value))
const next = computed(() => nextOffer(state.value))
const goOn = () => next.value && take(next.value)
useKeys(() => (next.value ? [{ keys: ['N'], does: next.value.label, run: goOn }] : []))
</script>

<template>
  <h2>{{ state.table.victims.length ? 'Who else fell?' : 'A killshot? Tap the victim' }}</h2>
  <template v-if="frenzy.length">
    <p v-for="{ who, actions } in frenzy" :key="who" class="small">
      <b>{{ who }},</b>
      {{ actions }}.
    </p>
  </template>
  <p v-else class="soft small">
    Play with your own tokens. When a turn ends with a killshot, tap the victim and then the tokens
    on that board, in order.
  </p>
  <LastTurn />
  <AppButton v-if="next" variant="primary" large shortcut="N" @click="goOn">
    {{ next.label }}
  </AppButton>
</template>
