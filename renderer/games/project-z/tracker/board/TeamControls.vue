<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, ref } from 'vue'
import { plural } from '@shared/core/words'
import { sideOf } from '@shared/games/project-z/match/lookups'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import AppMenu from '@renderer/ui/controls/AppMenu.vue'
import TeamDialog from '../dialogs/TeamDialog.vue'
import { useFight } from '../use-fight'

/** A team's Grit, to spend or regain in one tap, and its menu. */
const props = defineProps<{ sideId: number }>()
const { fight, offers, play } = useFight()
const side = computed(() => sideOf(fight.value, props.sideId))
const offered = computed(() => offers.value.sides[props.sideId]!)
const isOpen = ref(false)

const spendGrit = () => play({ type: 'spend-grit', side: props.sideId, use: 'other' })
/** Any other use is the Grit button itself. */
const USES = { 're-roll': 'Spend 1 Grit on a re-roll', mean: 'We Are Mean: spend 1 Grit on hits' }
const items = computed(() => [
  { label: 'Survival cards and corrections', run: () => (isOpen.value = true) },
  ...offered.value.grit.flatMap(({ command }) =>
    command.use === 'other' ? [] : [{ label: USES[command.use], run: () => play(command) }],
  ),
  ...offered.value.trades.map((command) => ({
    label: `All Hope Lost!: trade a hand of ${plural(command.cards, 'card')}`,
    run: () => play(command),
  })),
])
</script>

<template>
  <AppButton class="grit" :label="`${side.grit} Grit: spend 1`" @click="spendGrit">
    <span class="display">{{ side.grit }}</span>
    Grit
  </AppButton>
  <AppButton
    :variant="offered.regain.insteadOfCards ? undefined : 'quiet'"
    :icon="Plus"
    :label="offered.regain.insteadOfCards ? 'Take 1 Grit in place of cards' : 'Regain 1 Grit'"
    @click="play(offered.regain)"
  />
  <AppMenu :label="`Actions of ${side.name}`" :items="items" />
  <TeamDialog v-if="isOpen" :side-id="sideId" @close="isOpen = false" />
</template>

<style scoped>
.grit.button {
  gap: 0 var(--space-1);
  padding: 0 var(--space-2);
}
.display {
  font-size: 1.5rem;
  line-height: 1;
}
@container (width < 22rem) {
  .grit.button {
    flex-direction: column;
    padding: 0;
    font-size: var(--text-xs);
  }
}
</style>
