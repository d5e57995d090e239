<script setup lang="ts">
import { Dices, Map, Megaphone, MessageSquareQuote, Moon, Plus } from '@lucide/vue'
import { computed } from 'vue'
import { isDirected } from '@shared/games/infection/director/state'
import { eveningOffer } from '@shared/games/infection/match/offers/evening'
import { firstTeller } from '@shared/games/infection/match/offers/revelation'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import AppMenu from '@renderer/ui/controls/AppMenu.vue'
import { useKeys } from '@renderer/ui/input/keys'
import TokenPile from '../../parts/TokenPile.vue'
import { useJourney, type Dialog } from '../use-journey'

defineProps<{ progress: string }>()
const { state, dice, isBrisk, isByHand, fighting, play, itemOf, open, closing } = useJourney()
const endTonight = computed(() => itemOf(eveningOffer(state.value)))

const opens = (dialog: Dialog) => () => open(dialog)

const actions = computed(() => {
  const { fight, ending, stage: index, isAdjourned } = state.value
  const plan = { key: 'l', label: 'Stage plan', icon: Map, run: opens({ name: 'stage', index }) }
  const reroll = { key: 'r', label: 'Re-roll', icon: Dices, run: opens({ name: 'reroll' }) }
  const tell = {
    key: 'v',
    label: 'Revelation',
    icon: MessageSquareQuote,
    run: opens({ name: 'revelation' }),
  }
  const reinforce = { key: 'j', label: 'Reinforce', icon: Plus, run: opens({ name: 'forces' }) }
  const inFight =
    isDirected(state.value) && !isByHand.value ? [tell, reroll] : [tell, reinforce, reroll]
  const onTheRoad = [
    { key: 'n', label: 'Noise', icon: Megaphone, run: () => play({ type: 'noise' }) },
    reroll,
    { key: 'e', icon: Moon, ...endTonight.value },
  ]
  if (ending) return []
  // With Safehouse as the Infected, everyone sees the laptop.
  const plans = isDirected(state.value) ? [] : [plan]
  const shown = isAdjourned ? plans : [...(fight ? inFight : onTheRoad), ...plans]
  const idle = [
    !dice.value.length && reroll,
    fighting.value && !firstTeller(fighting.value) && tell,
  ]
  return shown.map((one) => ({ ...one, disabled: idle.some((other) => other === one) }))
})

const more = computed(() => {
  const { fight, isAdjourned, director } = state.value
  const inFight = [
    { label: 'Ask for a roll', run: opens({ name: 'test' }) },
    endTonight.value,
    {
      label: isBrisk.value
        ? 'Ask about roll-offs and Infected cancels'
        : 'Skip roll-offs and Infected cancels',
      run: () => (isBrisk.value = !isBrisk.value),
    },
    { label: 'The story ends this Fight', run: () => play({ type: 'end-fight' }) },
  ]
  return [
    { label: 'Who is here tonight', run: opens({ name: 'attendance' }) },
    { label: 'Bring someone in', run: opens({ name: 'newcomer' }) },
    { label: 'Add a line to the recap', run: opens({ name: 'recap-line' }) },
    {
      label: `Let ${director?.isOn ? 'a player' : 'Safehouse'} run the Infected`,
      run: () => play({ type: 'set-director', isOn: !director?.isOn }),
    },
    ...(fight && !isAdjourned ? inFight : []),
  ]
})

useKeys(() => {
  const inMenu = state.value.ending ? [] : more.value
  return [
    ...actions.value.map(({ key, label, ...action }) => ({ keys: [key], does: label, ...action })),
    { keys: ['i'], does: 'The Infected’s tokens and HA', run: opens({ name: 'infected' }) },
    ...inMenu.map(({ label, run }) => ({ keys: [], does: label, run })),
  ]
})
</script>

<template>
  <div class="row">
    <h1 class="truncate">{{ progress }}</h1>
    <template v-if="!state.ending">
      <AppButton variant="quiet" @click="open({ name: 'infected' })">
        <TokenPile :tokens="1" />
        Pool {{ state.pool }}
      </AppButton>

      <AppButton
        v-for="one in actions"
        :key="one.key"
        :icon="one.icon"
        :shortcut="one.key.toUpperCase()"
        :disabled="one.disabled"
        @click="one.run"
      >
        {{ one.label }}
      </AppButton>
      <AppMenu label="More" :items="[...more, ...closing]" />
    </template>
  </div>
</template>

<style scoped>
h1 {
  flex: 1 1 12rem;
  font-size: 1.625rem;
  line-height: 1.3;
}
@media (width < 1400px) {
  h1 {
    font-size: var(--text-l);
  }

  .row :deep(kbd) {
    display: none;
  }
  .row > button {
    padding-inline: var(--space-2);
  }
}
</style>
