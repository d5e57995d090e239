<script setup lang="ts">
import { Boxes, Crosshair, Hand, Target, X, Zap } from '@lucide/vue'
import { computed, ref } from 'vue'
import { listed } from '@shared/core/words'
import type { Command, HeldId } from '@shared/games/adrenaline/match/commands'
import { weaponOf } from '@shared/games/adrenaline/match/rules/weapons'
import type { PhoneSide } from '@shared/games/adrenaline/phone/side'
import type { Adrenaline } from '@shared/games/adrenaline/types'
import { usePhone } from '@renderer/kit/use-phone'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import CubeRow from '../parts/CubeRow.vue'
import TileChoices from '../steps/TileStep.vue'
import { describeActions, describeRush } from '../parts/turn-words'
import WeaponChoices from '../steps/WeaponChoices.vue'
import FollowUpButtons from './FollowUpButtons.vue'
import GrabStep from '../steps/GrabStep.vue'
import HitStep from '../steps/HitStep.vue'
import ShotStep from '../steps/ShotStep.vue'

const props = defineProps<{ side: PhoneSide; turn: NonNullable<PhoneSide['turn']> }>()
const { play } = usePhone<Adrenaline>()
const TITLES = {
  tile: 'Ammo tile',
  grab: 'Grab a weapon',
  hit: 'Damage by hand',
  weapon: 'Fire a weapon',
}

const step = ref<keyof typeof TITLES | null>(null)
const weapon = ref<HeldId | null>(null)
const arena = computed(() => props.turn.arena)
const title = computed(() =>
  weapon.value
    ? weaponOf(arena.value, props.side.seat, weapon.value).name
    : step.value && TITLES[step.value],
)

function back() {
  step.value = null
  weapon.value = null
}

async function act(command: Command) {
  if (await play(title.value ?? '', command)) back()
}

/** A card whose effects are not typed in is unloaded, and its damage then entered by hand. */
async function take({ id, name, canAim }: PhoneSide['weapons'][number]) {
  if (canAim) weapon.value = id
  else if (
    !props.side.stock ||
    (await play(`Fire ${name}`, { type: 'fire', seat: props.side.seat, weapon: id }))
  ) {
    step.value = 'hit'
  }
}

const endTurn = (reload: HeldId[] = []) =>
  play('End turn', { type: 'end-turn', turn: arena.value.table.turn, reload })
</script>

<template>
  <AppPanel v-if="title" :title="title" edge="var(--accent)">
    <template #actions><AppButton variant="quiet" :icon="X" label="Back" @click="back" /></template>
    <ShotStep
      v-if="weapon"
      :arena="arena"
      :weapon="weapon"
      :has-powerups="!!turn.grab?.hasPowerups"
      @act="act"
    />
    <HitStep v-else-if="step === 'hit'" :arena="arena" :seat="side.seat" @act="act" />
    <WeaponChoices v-else-if="!turn.grab" @take="weapon = $event" />
    <TileChoices v-else-if="step === 'tile'" :draws-powerup="turn.grab.drawsPowerup" @grab="act" />
    <GrabStep v-else :offered="turn.grab" :seat="side.seat" @act="act" />
  </AppPanel>
  <AppPanel v-else edge="var(--accent)">
    <p v-if="side.table.turn" class="small">{{ describeActions(side.table.turn.actions) }}</p>
    <div class="thumbs">
      <AppButton
        v-for="held in side.weapons.filter(({ loaded }) => loaded)"
        :key="held.id"
        :icon="Crosshair"
        :label="`Fire ${held.name}`"
        @click="take(held)"
      >
        {{ held.name }}
      </AppButton>
      <AppButton v-if="!turn.grab" :icon="Crosshair" @click="step = 'weapon'">
        {{ side.weapons.length ? 'Another weapon' : 'Fire a weapon' }}
      </AppButton>
      <AppButton :icon="Target" @click="step = 'hit'">Damage by hand</AppButton>
      <template v-if="turn.grab">
        <AppButton :icon="Boxes" @click="step = 'tile'">Ammo tile</AppButton>
        <AppButton :icon="Hand" @click="step = 'grab'">Grab a weapon</AppButton>
      </template>
      <AppButton
        v-for="rush in turn.rushes"
        :key="rush.purpose"
        :icon="Zap"
        @click="play(describeRush(rush).label, { type: 'rush', purpose: rush.purpose })"
      >
        <span>
          {{ describeRush(rush).label }}
          <small class="cost">{{ describeRush(rush).cost }}</small>
        </span>
      </AppButton>
    </div>
    <FollowUpButtons :follow-ups="side.followUps" />
    <AppButton v-for="{ ids, names, cost } in turn.reloads" :key="ids.join()" @click="endTurn(ids)">
      <span class="grow">Reload {{ listed(names) }}, and end the turn</span>
      <CubeRow :cubes="cost" />
    </AppButton>
    <p v-if="turn.ending.length" class="soft small">{{ turn.ending.join(' › ') }}</p>
    <AppButton variant="primary" large @click="endTurn()">End turn</AppButton>
  </AppPanel>
</template>

<style scoped>
.cost {
  display: block;
  font-weight: 400;
}
</style>
