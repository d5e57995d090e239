<script setup lang="ts">
import { Dices, Map, Megaphone, MessageSquareQuote, Moon, Plus } from '@lucide/vue'
import { computed } from 'vue'
import { useMatch } from '@renderer/kit/use-match'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import AppMenu from '@renderer/ui/controls/AppMenu.vue'
import { useKeys } from '@renderer/ui/input/keys'
import TokenPile from '../../parts/TokenPile.vue'
import { useJourney } from '../use-journey'

defineProps<{ progress: string }>()
const { state, offered, isBrisk, play, open } = useJourney()

const endTonight = () => play({ type: 'end-evening', evening: state.value.evenings.length })

const actions = computed(() => {
  const { fight, ending, stage, isAdjourned } = state.value
  const fightOnly = [
    {
      key: 'v',
      label: 'Revelation',
      icon: MessageSquareQuote,
      run: () => open({ name: 'revelation' }),
    },
    { key: 'j', label: 'Reinforce', icon: Plus, run: () => open({ name: 'forces' }) },
  ]
  const noise = { key: 'n', label: 'Noise', icon: Megaphone, run: () => play({ type: 'noise' }) }
  const disabled = !offered.value.dice.length
  const reroll = {
    key: 'r',
    label: 'Re-roll',
    icon: Dices,
    disabled,
    run: () => open({ name: 'reroll' }),
  }
  const plan = {
    key: 'l',
    label: 'Stage plan',
    icon: Map,
    run: () => open({ name: 'stage', index: stage }),
  }
  const tonight = { key: 'e', label: 'End tonight', icon: Moon, run: endTonight }
  if (ending) return []
  const inPlay = fight ? [...fightOnly, reroll] : [noise, reroll, tonight]
  return [...(isAdjourned ? [] : inPlay), plan].map((one) => ({ disabled: false, ...one }))
})

const more = computed(() => {
  const { fight, isAdjourned } = state.value
  const inFight = [
    { label: 'End tonight', run: endTonight },
    {
      label: isBrisk.value
        ? 'Ask about roll-offs and Infected cancels'
        : 'Skip roll-offs and Infected cancels',
      run: () => (isBrisk.value = !isBrisk.value),
    },
    { label: 'The story ends this Fight', run: () => play({ type: 'end-fight' }) },
  ]
  return [
    { label: 'Who is here tonight', run: () => open({ name: 'attendance' }) },
    { label: 'Bring someone in', run: () => open({ name: 'newcomer' }) },
    ...(fight && !isAdjourned ? inFight : []),
  ]
})

useKeys(() => [
  ...actions.value.map(({ key, label, disabled, run }) => ({
    keys: [key],
    does: label,
    disabled,
    run,
  })),
  { keys: ['i'], does: 'The Infected’s tokens and HA', run: () => open({ name: 'infected' }) },
  ...(state.value.ending ? [] : more.value).map(({ label, run }) => ({
    keys: [],
    does: label,
    run,
  })),
])

const { closing } = useMatch()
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
