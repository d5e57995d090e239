<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { byId } from '@shared/core/by-id'
import { weaponOf } from '@shared/games/adrenaline/match/lookups'
import { cardOffer } from '@shared/games/adrenaline/match/offers/corrections'
import { weaponOffers } from '@shared/games/adrenaline/match/offers/gear'
import type { Aiming } from '@shared/games/adrenaline/match/offers/shot'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { useKeys } from '@renderer/ui/input/keys'
import CardLines from '../../builder/CardLines.vue'
import ShotStep from '../../steps/ShotStep.vue'
import { useArena } from '../use-arena'
import { useShot } from '../use-shot'

const aiming = defineModel<Aiming>({ required: true })
const { state, active, take } = useArena()
const shot = useShot()
const title = computed(() => weaponOf(state.value, active.value, aiming.value.weapon).name)
const card = computed(() => state.value.fighters[active.value]?.ownWeapon)

async function fireByHand() {
  const unload = byId(weaponOffers(state.value), aiming.value.weapon)?.toggle
  if (unload?.command.type === 'fire') await take(unload)
  shot.hold(null)
}

useKeys(() => [
  {
    keys: ['1', '2', '3', '4'],
    shown: '1–4',
    does: 'Choose an effect',
    run: (key) => (aiming.value = shot.offers?.effects[Number(key) - 1]?.next ?? aiming.value),
  },
  { keys: ['Enter'], does: 'Fire', disabled: !shot.offers?.isAimed, run: shot.fire },
])
</script>

<template>
  <div class="head">
    <h2 class="grow truncate">{{ title }}</h2>
    <AppButton variant="quiet" :icon="X" label="Put the weapon down" @click="shot.hold(null)" />
  </div>
  <ShotStep
    v-if="shot.offers"
    v-model="aiming"
    :offers="shot.offers"
    overrules
    shortcut="Enter"
    @take="shot.fire"
  >
    <template v-if="aiming.weapon === 'own'" #card>
      <p class="soft small">{{ card?.text }}</p>
    </template>
  </ShotStep>
  <template v-else-if="card">
    <p>Type in this card’s effects once, and it fires like the others.</p>
    <CardLines :cards="[card]" @saved="take(cardOffer(state, active, $event))" />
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
</style>
