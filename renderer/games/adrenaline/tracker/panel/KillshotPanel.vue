<script setup lang="ts">
import { computed } from 'vue'
import { listed } from '@shared/core/words'
import { FRENZY_ACTIONS } from '@shared/games/adrenaline/data/turn'
import { frenzyGroups } from '@shared/games/adrenaline/match/rules/frenzy'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { useKeys } from '@renderer/ui/input/keys'
import LastTurn from './LastTurn.vue'
import { useArena } from '../use-arena'

const { state, offers, name, play } = useArena()
const table = computed(() => state.value.table)

const frenzy = computed(() =>
  frenzyGroups(state.value).map(({ count, seats }) => ({
    who: listed(seats.map(name)),
    actions: `${count === 2 ? 'two' : 'one'} of: ${FRENZY_ACTIONS[count].join('; ')}`,
  })),
)

const STEPS = {
  'end-turn': {
    label: 'End turn and score',
    run: () => play({ type: 'end-turn', turn: table.value.turn }),
  },
  'end-frenzy': { label: 'On to final scoring', run: () => play({ type: 'end-frenzy' }) },
}
const next = computed(() => offers.value.next && STEPS[offers.value.next])
useKeys(() => (next.value ? [{ keys: ['N'], does: next.value.label, run: next.value.run }] : []))
</script>

<template>
  <h2>{{ table.victims.length ? 'Who else fell?' : 'A killshot? Tap the victim' }}</h2>
  <template v-if="frenzy.length">
    <p v-for="{ who, actions } in frenzy" :key="who" class="small">
      <b>{{ who }},</b>
      {{ actions }}.
    </p>
  </template>
  <p v-else class="soft small">
    Play with your own tokens. When a turn ends with a killshot, tap that board and then its tokens
    in order.
  </p>
  <LastTurn />
  <AppButton v-if="next" variant="primary" large shortcut="N" @click="next.run">
    {{ next.label }}
  </AppButton>
</template>
