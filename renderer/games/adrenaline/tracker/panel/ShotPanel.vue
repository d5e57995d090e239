<script setup lang="ts">
import { Crosshair, X } from '@lucide/vue'
import { computed } from 'vue'
import { describeHit } from '@shared/games/adrenaline/data/effect'
import { powerupCount } from '@shared/games/adrenaline/match/rules/ammo'
import type { HeldId } from '@shared/games/adrenaline/match/commands'
import { gearOf } from '@shared/games/adrenaline/match/state'
import { weaponOf } from '@shared/games/adrenaline/match/rules/weapons'
import { takingCard } from '@shared/games/adrenaline/roster/cards'
import AppNotice from '@renderer/ui/AppNotice.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import { useKeys } from '@renderer/ui/input/keys'
import CardLine from '../../builder/CardLine.vue'
import EffectButton from '../../steps/EffectButton.vue'
import { useArena } from '../use-arena'
import { useShot } from '../use-shot'

const props = defineProps<{ weapon: HeldId }>()
const { state, active, showsGear, play } = useArena()
const shot = useShot()
const title = computed(() => weaponOf(state.value, active.value, props.weapon).name)
const card = computed(() => state.value.fighters[active.value]?.ownWeapon)
const canPayWithPowerups = computed(
  () => showsGear.value && powerupCount(gearOf(state.value, active.value)) > 0,
)

const prompt = computed(() => {
  const group = shot.offered?.open?.group
  return group ? `Tap ${group.who}: ${describeHit(group)}.` : 'Ready to fire.'
})

async function fireByHand() {
  if (showsGear.value) await play({ type: 'fire', seat: active.value, weapon: props.weapon })
  shot.take(null)
}

useKeys(() => [
  {
    keys: ['1', '2', '3', '4'],
    shown: '1–4',
    does: 'Choose an effect',
    run(key) {
      const chosen = shot.offered?.effects[Number(key) - 1]
      if (chosen) shot.toggle(chosen.effect)
    },
  },
  { keys: ['Enter'], does: 'Fire', disabled: !shot.offered?.isAimed, run: shot.fire },
])
</script>

<template>
  <div class="head">
    <h2 class="grow truncate">{{ title }}</h2>
    <AppButton variant="quiet" :icon="X" label="Put the weapon down" @click="shot.take(null)" />
  </div>
  <template v-if="shot.offered">
    <div class="effects" role="group" aria-label="Effects">
      <EffectButton
        v-for="{ effect, isChosen } in shot.offered.effects"
        :key="effect.id"
        :effect="effect"
        :aria-pressed="isChosen"
        @click="shot.toggle(effect)"
      />
      <p v-if="weapon === 'own'" class="soft small">{{ card?.text }}</p>
    </div>
    <AppNotice v-if="shot.offered.shortfall" tone="warn">
      {{ shot.offered.shortfall.message }}
    </AppNotice>
    <CheckField
      v-if="
        canPayWithPowerups &&
        shot.offered.effects.some(({ effect, isChosen }) => isChosen && effect.extra.length)
      "
      v-model="shot.powerupsFirst"
      label="Pay with powerups before cubes"
    />
    <p class="prompt" aria-live="polite">{{ prompt }}</p>
    <div v-if="shot.taps.length || shot.offered.open?.canGoOn" class="row">
      <AppButton v-if="shot.taps.length" class="grow" @click="shot.taps = []">Aim again</AppButton>
      <AppButton v-if="shot.offered.open?.canGoOn" class="grow" @click="shot.taps.push('next')">
        No more for this
      </AppButton>
    </div>
    <AppButton
      variant="primary"
      large
      :icon="Crosshair"
      shortcut="Enter"
      :disabled="!shot.offered.isAimed"
      @click="shot.fire"
    >
      Fire
    </AppButton>
  </template>
  <template v-else-if="card">
    <p>Type in this card’s effects once, and it fires like the others.</p>
    <CardLine :card="card" @saved="play(takingCard(state, active, $event))" />
    <AppButton @click="fireByHand">Not now: enter the damage myself</AppButton>
  </template>
</template>

<style scoped>
.head {
  display: flex;
  align-items: center;
}
h2 {
  font-size: var(--text-xl);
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
