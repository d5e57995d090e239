<script setup lang="ts">
import { Crosshair } from '@lucide/vue'
import { isAllowed, type Offer } from '@shared/core/offer'
import type { Command } from '@shared/games/adrenaline/match/commands'
import type { Aiming, ShotOffers } from '@shared/games/adrenaline/match/offers/shot'
import AppNotice from '@renderer/ui/AppNotice.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import { fieldsOf } from '@renderer/ui/fields/fields'
import EffectButton from './EffectButton.vue'

/**
 * A weapon's effects and its aim. A phone puts its target buttons in the slot. With `overrules`, as on
 * the laptop, a shot can be fired despite an objection. `isBrief` puts the effects in a row, unexplained.
 */
defineProps<{ offers: ShotOffers; overrules?: boolean; isBrief?: boolean; shortcut?: string }>()
const aiming = defineModel<Aiming>({ required: true })
defineEmits<{ take: [offer: Offer<Command>] }>()
const field = fieldsOf(aiming)
const setTaps = (taps: Aiming['taps']) => (aiming.value = { ...aiming.value, taps })
</script>

<template>
  <div class="effects" :data-brief="isBrief" role="group" aria-label="Effects">
    <EffectButton
      v-for="{ effect, isChosen, next } in offers.effects"
      :key="effect.id"
      :effect="effect"
      :aria-pressed="isChosen"
      @click="aiming = next"
    />
    <slot name="card" />
  </div>
  <AppNotice v-if="offers.shortfall" tone="warn">{{ offers.shortfall.message }}</AppNotice>
  <CheckField
    v-if="offers.asksHowToPay"
    v-bind="field('powerupsFirst')"
    label="Pay with powerups before cubes"
  />
  <p class="prompt" aria-live="polite">{{ offers.prompt }}</p>
  <slot />
  <div v-if="aiming.taps.length || offers.open?.isSkippable" class="row">
    <AppButton v-if="aiming.taps.length" class="grow" @click="setTaps([])">Aim again</AppButton>
    <AppButton
      v-if="offers.open?.isSkippable"
      class="grow"
      @click="setTaps([...aiming.taps, 'next'])"
    >
      No more for this
    </AppButton>
  </div>
  <AppButton
    variant="primary"
    large
    :icon="Crosshair"
    :shortcut="shortcut"
    :disabled="overrules ? !offers.isAimed : !isAllowed(offers)"
    @click="$emit('take', offers)"
  >
    Fire
  </AppButton>
</template>

<style scoped>
[data-brief='true'].effects {
  flex-direction: row;
}
[data-brief='true'] :deep(.effect) {
  flex: 1 1 auto;
  padding: var(--space-1) var(--space-2);
  font-size: var(--text-s);
}
[data-brief='true'] :deep(small) {
  display: none;
}
.effects {
  display: flex;
  flex: 1 0 auto;
  flex-direction: column;
  gap: var(--space-1);
}
.prompt {
  color: var(--accent);
  font-weight: 600;
  line-height: 1.25;
}
</style>
