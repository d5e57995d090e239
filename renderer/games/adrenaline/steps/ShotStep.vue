<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Effect } from '@shared/games/adrenaline/data/effect'
import type { Command, HeldId } from '@shared/games/adrenaline/match/commands'
import { shotOffers, toggledEffects, type Aiming } from '@shared/games/adrenaline/match/offers/shot'
import type { Arena } from '@shared/games/adrenaline/match/state'
import AppNotice from '@renderer/ui/AppNotice.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import EffectButton from './EffectButton.vue'
import { describeTake } from '../parts/turn-words'
import TargetButton from '../phone/TargetButton.vue'

const props = defineProps<{ arena: Arena; weapon: HeldId; hasPowerups: boolean }>()
const emit = defineEmits<{ act: [command: Command] }>()
const effects = ref(['basic'])
const taps = ref<Aiming['taps']>([])
const powerupsFirst = ref(false)

const offered = computed(() =>
  shotOffers(
    props.arena,
    { weapon: props.weapon, effects: effects.value, taps: taps.value },
    powerupsFirst.value,
  ),
)
const boards = computed(() =>
  offered.value.boards
    .map((board, seat) => ({ ...board, seat }))
    .filter(({ canAim, isPicked }) => canAim || isPicked),
)

function toggle(effect: Effect) {
  effects.value = toggledEffects(
    offered.value.effects.map((one) => one.effect),
    effects.value,
    effect,
  )
  if (effect.kind !== 'optional') taps.value = []
}

/** The tap that leaves nothing to aim fires the shot. */
function tap(seat: number, canAim: boolean) {
  taps.value = canAim ? [...taps.value, seat] : taps.value.filter((other) => other !== seat)
  if (canAim && !offered.value.open && offered.value.isAimed) emit('act', offered.value.command)
}
</script>

<template>
  <EffectButton
    v-for="{ effect, isChosen } in offered.effects"
    :key="effect.id"
    :effect="effect"
    :aria-pressed="isChosen"
    @click="toggle(effect)"
  />
  <AppNotice v-if="offered.shortfall" tone="warn">{{ offered.shortfall.message }}</AppNotice>
  <CheckField
    v-if="hasPowerups && offered.cost.extra.length"
    v-model="powerupsFirst"
    label="Pay with powerups before cubes"
  />
  <p v-if="offered.open" aria-live="polite">
    <b>Tap {{ offered.open.group.who }}.</b>
  </p>
  <div class="thumbs" role="group" aria-label="Targets">
    <TargetButton
      v-for="{ seat, canAim, isPicked, take } in boards"
      :key="seat"
      :arena="arena"
      :seat="seat"
      :take="describeTake(take)"
      :aria-pressed="isPicked"
      @click="tap(seat, canAim)"
    />
  </div>
  <div class="thumbs">
    <AppButton v-if="taps.length" @click="taps = []">Aim again</AppButton>
    <AppButton v-if="offered.open?.canGoOn" @click="taps.push('next')">No more for this</AppButton>
    <AppButton v-if="offered.isAimed" variant="primary" @click="emit('act', offered.command)">
      Fire
    </AppButton>
  </div>
</template>
