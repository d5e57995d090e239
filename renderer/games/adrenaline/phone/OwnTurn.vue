<script setup lang="ts">
import { Boxes, CircleDot, Crosshair, Hand, Target, X } from '@lucide/vue'
import { computed, ref } from 'vue'
import { isAllowed, type Offer } from '@shared/core/offer'
import type { Command, HeldId } from '@shared/games/adrenaline/match/commands'
import { effectsOf, weaponOf } from '@shared/games/adrenaline/match/lookups'
import { EVERY_WEAPON, type WeaponOffer } from '@shared/games/adrenaline/match/offers/gear'
import { grabOffers, tileOffers, type GrabChoice } from '@shared/games/adrenaline/match/offers/grab'
import { describeActions } from '@shared/games/adrenaline/match/words/prompts'
import type { PhoneSide } from '@shared/games/adrenaline/phone/side'
import type { Adrenaline } from '@shared/games/adrenaline/types'
import { usePhone } from '@renderer/kit/use-phone'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import EndTurnStep from '../steps/EndTurnStep.vue'
import FollowUpStep from '../steps/FollowUpStep.vue'
import GrabStep from '../steps/GrabStep.vue'
import KeptPowerupStep from '../steps/KeptPowerupStep.vue'
import RushStep from '../steps/RushStep.vue'
import TileStep from '../steps/TileStep.vue'
import WeaponChoices from '../steps/WeaponChoices.vue'
import OwnHit from './OwnHit.vue'
import OwnShot from './OwnShot.vue'

const props = defineProps<{ side: PhoneSide; turn: NonNullable<PhoneSide['turn']> }>()
const { play } = usePhone<Adrenaline>()
const TITLES = {
  tile: 'Ammo tile',
  grab: 'Grab a weapon',
  hit: 'Damage by hand',
  weapon: 'Fire a weapon',
  token: 'Your ability’s tokens',
}

const step = ref<keyof typeof TITLES | null>(null)
const weapon = ref<HeldId | null>(null)
const grabChoice = ref<GrabChoice>({ drop: null, powerupsFirst: false })
const arena = computed(() => props.turn.arena)
const title = computed(() =>
  weapon.value
    ? weaponOf(arena.value, props.side.seat, weapon.value).name
    : step.value && TITLES[step.value],
)
const grabs = computed(() => {
  const offers = grabOffers(arena.value, props.side.seat, grabChoice.value)
  return { ...offers, weapons: offers.weapons.filter(isAllowed) }
})

function back() {
  step.value = null
  weapon.value = null
  grabChoice.value = { drop: null, powerupsFirst: false }
}

const send = ({ label, command }: Offer<Command>) => play(label, command)
const take = async (chosen: Offer<Command>) => (await send(chosen)) && back()

/** A card whose effects are not typed in is unloaded, and its damage then entered by hand. */
async function fire({ id, toggle }: WeaponOffer) {
  if (effectsOf(arena.value, props.side.seat, id).length) weapon.value = id
  else if (!toggle || (await send(toggle))) step.value = 'hit'
}
</script>

<template>
  <AppPanel v-if="title" :title="title" edge="var(--accent)">
    <template #actions><AppButton variant="quiet" :icon="X" label="Back" @click="back" /></template>
    <OwnShot v-if="weapon" :arena="arena" :weapon="weapon" @take="take" />
    <OwnHit v-else-if="step === 'hit'" :arena="arena" :seat="side.seat" @done="back" />
    <TileStep v-else-if="step === 'tile'" :offers="tileOffers(arena)" @take="take" />
    <GrabStep v-else-if="step === 'grab'" v-model="grabChoice" :offers="grabs" @take="take" />
    <div v-else-if="step === 'token'" class="thumbs">
      <AppButton v-for="one in turn.tokens" :key="one.label" @click="take(one)">
        {{ one.label }}
      </AppButton>
    </div>
    <WeaponChoices v-else :weapons="EVERY_WEAPON" @pick="weapon = $event.id" />
  </AppPanel>
  <AppPanel v-else edge="var(--accent)">
    <p v-if="side.table.turn" class="small">{{ describeActions(side.table.turn.actions) }}</p>
    <KeptPowerupStep :offers="turn.keptPowerup" @take="send" />
    <div class="thumbs">
      <AppButton
        v-for="held in turn.weapons"
        :key="held.id"
        :icon="Crosshair"
        :label="`Fire ${held.name}`"
        @click="fire(held)"
      >
        {{ held.name }}
      </AppButton>
      <AppButton v-if="!arena.tracksGear" :icon="Crosshair" @click="step = 'weapon'">
        {{ turn.weapons.length ? 'Another weapon' : 'Fire a weapon' }}
      </AppButton>
      <AppButton :icon="Target" @click="step = 'hit'">Damage by hand</AppButton>
      <template v-if="arena.tracksGear">
        <AppButton :icon="Boxes" @click="step = 'tile'">Ammo tile</AppButton>
        <AppButton :icon="Hand" @click="step = 'grab'">Grab a weapon</AppButton>
      </template>
      <AppButton v-if="turn.tokens.length" :icon="CircleDot" @click="step = 'token'">
        Tokens
      </AppButton>
    </div>
    <RushStep :offers="turn.rushes" @take="send" />
    <FollowUpStep :offers="turn.followUps" @take="send" />
    <EndTurnStep :offers="turn.endTurn" @take="send" />
  </AppPanel>
</template>
