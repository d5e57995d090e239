<script setup lang="ts">
import { Biohazard } from '@lucide/vue'
import { ref } from 'vue'
import type { AttackOffers, PendingAttack } from '@shared/games/project-z/match/offers/attack'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { useKeys } from '@renderer/ui/input/keys'
import FacesDialog from '../../parts/FacesDialog.vue'
import AttackResults from '../../steps/AttackResults.vue'
import AttackStep from '../../steps/AttackStep.vue'
import { useAttack } from '../../steps/use-attack'
import { useFight } from '../use-fight'

const KEYS = { unharmed: 'H', shocked: 'S', slain: 'X' }
const props = defineProps<{ pending: PendingAttack; offers: AttackOffers }>()
const { take } = useFight()
const { aim, cancel } = useAttack()
const isNamingFaces = ref(false)

/** A refusal closes the attack too: the notice that follows offers to overrule it. */
function record(offer: AttackOffers['record']): void {
  void take(offer)
  cancel()
}

useKeys(() => [
  {
    keys: ['Z'],
    does: 'Attack a zombie',
    disabled: props.pending.attacker === null,
    run: () => aim(null),
  },
  ...props.offers.results.map((offer) => ({
    keys: [KEYS[offer.result ?? 'unharmed']],
    does: `The target is ${offer.label}`,
    disabled: props.pending.targets.length !== 1,
    run: () => record(offer),
  })),
])
</script>

<template>
  <AppPanel edge="var(--accent)" class="side-panel attack" aria-label="Attack">
    <AttackStep v-bind="{ pending, offers }">
      <AppButton v-if="offers.plan.lacksFace" variant="quiet" @click="isNamingFaces = true">
        Name the die faces
      </AppButton>
    </AttackStep>
    <div v-if="!pending.targets.length" class="row aim">
      <b class="grow">Tap the target</b>
      <AppButton v-if="pending.attacker !== null" :icon="Biohazard" shortcut="Z" @click="aim(null)">
        A zombie
      </AppButton>
    </div>
    <AttackResults v-bind="{ pending, offers }" @record="record" />
    <FacesDialog v-if="isNamingFaces" @close="isNamingFaces = false" />
  </AppPanel>
</template>

<style scoped>
.attack {
  gap: var(--space-2);
  padding: 0 var(--space-3) var(--space-3);
}
.aim b {
  color: var(--accent);
  font: 600 var(--text-l) var(--font-display);
}
</style>
