<script setup lang="ts">
import { Boxes, Crosshair, Hand, SlidersHorizontal } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { Offer } from '@shared/core/offer'
import type { Command, HeldId } from '@shared/games/adrenaline/match/commands'
import { cubesIn, gearOf, nameOf } from '@shared/games/adrenaline/match/lookups'
import {
  EVERY_WEAPON,
  weaponOffers,
  type WeaponOffer,
} from '@shared/games/adrenaline/match/offers/gear'
import { tileOffers } from '@shared/games/adrenaline/match/offers/grab'
import AppDialog from '@renderer/ui/AppDialog.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { useKeys } from '@renderer/ui/input/keys'
import CubeRow from '../../parts/CubeRow.vue'
import TileStep from '../../steps/TileStep.vue'
import WeaponChoices from '../../steps/WeaponChoices.vue'
import GearDialog from '../dialogs/GearDialog.vue'
import GrabDialog from '../dialogs/GrabDialog.vue'
import { useArena } from '../use-arena'
import { useHit } from '../use-hit'
import { useShot } from '../use-shot'
import PowerupMenu from './PowerupMenu.vue'

/** The active player's weapons and, if it is tracked, their ammo. */
const { state, active, showsGear, take } = useArena()
const hit = useHit()
const shot = useShot()
const KEYS = ['Z', 'X', 'C', 'V']
const weapons = computed(() => weaponOffers(state.value))
const dialog = ref<'tile' | 'adjust' | 'weapon' | null>(null)
const grabber = ref<number | null>(null)

function hold(weapon: HeldId) {
  dialog.value = null
  hit.clear()
  shot.hold(shot.aiming?.weapon === weapon ? null : weapon)
}

const use = ({ id, loaded, toggle }: WeaponOffer) => (toggle && !loaded ? take(toggle) : hold(id))

function takeTile(tile: Offer<Command>) {
  dialog.value = null
  void take(tile)
}

function grab(seat: number) {
  dialog.value = null
  grabber.value = seat
}

useKeys(() => [
  {
    keys: KEYS,
    does: 'Take up a weapon',
    run(key) {
      const weapon = weapons.value[KEYS.indexOf(key)]
      if (weapon) use(weapon)
    },
  },
  ...(showsGear.value
    ? [
        { keys: ['B'], does: 'Grab a weapon', run: () => grab(active.value) },
        { keys: ['T'], does: 'Grab an ammo tile', run: () => (dialog.value = 'tile') },
      ]
    : [{ keys: ['B'], does: 'Fire another weapon', run: () => (dialog.value = 'weapon') }]),
])
</script>

<template>
  <div class="strip" role="group" :aria-label="showsGear ? 'Ammo and weapons' : 'Weapons'">
    <div v-if="showsGear" class="line one-line">
      <AppButton :icon="Boxes" shortcut="T" @click="dialog = 'tile'">Ammo tile</AppButton>
      <AppButton :icon="Hand" shortcut="B" @click="grab(active)">Grab</AppButton>
      <PowerupMenu :seat="active" />
      <CubeRow class="ammo" :cubes="cubesIn(gearOf(state, active).ammo)" />
      <AppButton
        variant="quiet"
        :icon="SlidersHorizontal"
        label="Adjust ammo and weapons"
        @click="dialog = 'adjust'"
      />
    </div>
    <div class="line one-line">
      <AppButton
        v-for="weapon in weapons"
        :key="weapon.id"
        class="weapon"
        :data-loaded="weapon.loaded"
        :aria-pressed="shot.aiming?.weapon === weapon.id"
        :label="`${weapon.loaded ? 'Fire' : 'Reload'} ${weapon.name}`"
        @click="use(weapon)"
      >
        <span class="two-lines">{{ weapon.name }}</span>
        <CubeRow v-if="!weapon.loaded" :cubes="weapon.reload" />
      </AppButton>
      <AppButton v-if="!showsGear" class="weapon" :icon="Crosshair" @click="dialog = 'weapon'">
        {{ weapons.length ? 'Another weapon' : 'Fire a weapon' }}
      </AppButton>
      <p v-else-if="!weapons.length" class="soft small">No weapon yet.</p>
    </div>
    <AppDialog
      v-if="dialog === 'tile'"
      :title="`${nameOf(state, active)} grabs an ammo tile`"
      @close="dialog = null"
    >
      <TileStep :offers="tileOffers(state)" @take="takeTile" />
    </AppDialog>
    <GearDialog v-else-if="dialog === 'adjust'" @grab="grab" @close="dialog = null" />
    <AppDialog
      v-else-if="dialog === 'weapon'"
      title="Which weapon?"
      width="wide"
      @close="dialog = null"
    >
      <WeaponChoices :weapons="EVERY_WEAPON" @pick="hold($event.id)" />
    </AppDialog>
    <GrabDialog v-if="grabber !== null" :seat="grabber" @close="grabber = null" />
  </div>
</template>

<style scoped>
.strip {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-1);
}
.line {
  gap: var(--space-1);
  min-height: var(--target);
}
.ammo {
  margin-left: auto;
}
.weapon.button {
  flex: 1 1 0;
  gap: var(--space-1);
  min-width: 0;
  max-width: 16rem;
  padding: 0 var(--space-2);
  font-size: var(--text-s);
  line-height: 1.15;
}
.weapon.button[data-loaded='false'] {
  border: 1px dashed var(--line-strong);
  background: none;
  color: var(--ink-soft);
}
@media (width < 56rem) {
  .line {
    flex-wrap: wrap;
  }
  .weapon.button {
    flex-basis: 8rem;
  }
}
</style>
