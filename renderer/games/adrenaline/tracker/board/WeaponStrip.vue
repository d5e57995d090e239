<script setup lang="ts">
import { Boxes, Crosshair, Hand, SlidersHorizontal } from '@lucide/vue'
import { computed, ref } from 'vue'
import { cubesIn } from '@shared/games/adrenaline/match/rules/ammo'
import type { HeldId } from '@shared/games/adrenaline/match/commands'
import { gearOffers } from '@shared/games/adrenaline/match/offers/hit'
import { weaponOffers } from '@shared/games/adrenaline/match/offers/shot'
import { gearOf } from '@shared/games/adrenaline/match/state'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { useKeys } from '@renderer/ui/input/keys'
import CubeRow from '../../parts/CubeRow.vue'
import GearDialog from '../dialogs/GearDialog.vue'
import GrabDialog from '../dialogs/GrabDialog.vue'
import PowerupMenu from './PowerupMenu.vue'
import TileDialog from '../dialogs/TileDialog.vue'
import { useArena } from '../use-arena'
import { useAttack } from '../use-hit'
import { useShot } from '../use-shot'
import WeaponDialog from '../dialogs/WeaponDialog.vue'

/** The active player's weapons and, if it is tracked, their ammo. */
const { state, active, showsGear, play } = useArena()
const attack = useAttack()
const shot = useShot()
const KEYS = ['Z', 'X', 'C', 'V']
const gear = computed(() => gearOf(state.value, active.value))
const weapons = computed(() => weaponOffers(state.value))
const dialog = ref<'tile' | 'adjust' | 'weapon' | null>(null)
const grabber = ref<number | null>(null)

function take(weapon: HeldId) {
  dialog.value = null
  attack.clear()
  shot.take(shot.weapon === weapon ? null : weapon)
}

function use({ id, loaded }: { id: HeldId; loaded: boolean }) {
  if (loaded) take(id)
  else void play({ type: 'reload', seat: active.value, weapon: id, powerupsFirst: false })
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
    <div v-if="showsGear" class="line">
      <AppButton :icon="Boxes" shortcut="T" @click="dialog = 'tile'">Ammo tile</AppButton>
      <AppButton :icon="Hand" shortcut="B" @click="grab(active)">Grab</AppButton>
      <PowerupMenu
        :seat="active"
        :gear="gear"
        :spendable="gearOffers(state, active).spendable.powerup"
      />
      <CubeRow class="ammo" :cubes="cubesIn(gear.ammo)" />
      <AppButton
        variant="quiet"
        :icon="SlidersHorizontal"
        label="Adjust ammo and weapons"
        @click="dialog = 'adjust'"
      />
    </div>
    <div class="line">
      <AppButton
        v-for="weapon in weapons"
        :key="weapon.id"
        class="weapon"
        :data-loaded="weapon.loaded"
        :aria-pressed="shot.weapon === weapon.id"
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
    <TileDialog v-if="dialog === 'tile'" @close="dialog = null" />
    <GearDialog v-else-if="dialog === 'adjust'" @grab="grab" @close="dialog = null" />
    <WeaponDialog v-else-if="dialog === 'weapon'" @take="take" @close="dialog = null" />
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
  display: flex;
  align-items: center;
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
