<script setup lang="ts">
import { computed } from 'vue'
import { readRating } from '@shared/games/infection/data/weapons'
import type { AttackOffer, GoOffer } from '@shared/games/infection/match/offers/attack'
import { withUse } from '@shared/games/infection/match/offers/fill-in'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import { useKeys } from '@renderer/ui/input/keys'
import { appRoll } from '../parts/choices'
import DicePad from '../parts/DicePad.vue'
import type { Aim } from './aim'
import KeyButton from './KeyButton.vue'
import MainButton from './MainButton.vue'
import { isOnPhone } from './on-phone'

/** Picks a weapon and a target. Entering the last kill die, or having the app roll, makes the attack. */
const props = defineProps<{ offers: AttackOffer[] }>()
const emit = defineEmits<{ take: [offer: GoOffer] }>()
const aim = defineModel<Aim>('aim', { required: true })
const onPhone = isOnPhone()

function chosenBy(key: 'weapon' | 'target', offers: AttackOffer[]) {
  const options = [...new Map(offers.map((one) => [one[key].value, one[key]])).values()]
  const chosen = options.find(({ value }) => value === aim.value[key]) ?? options[0]
  return { options, offers: offers.filter((one) => one[key].value === chosen?.value) }
}
const weapons = computed(() => chosenBy('weapon', props.offers))
const targets = computed(() => chosenBy('target', weapons.value.offers))
const offer = computed(() => targets.value.offers[0])
const roll = computed(() => readRating(offer.value?.rating ?? '0'))
/** Dice that were entered for another weapon do not count. */
const entered = computed(() =>
  aim.value.weapon === offer.value?.weapon.value ? aim.value.dice : [],
)
const pickWeapon = (weapon = '', dice: number[] = []) =>
  (aim.value = { ...aim.value, weapon, dice })

function attack(dice: number[]) {
  if (!offer.value) return
  emit('take', { ...offer.value, command: withUse(offer.value.command, { dice }) })
  aim.value = { ...aim.value, dice: [] }
}

function enter(die: number) {
  const dice = [...entered.value, die]
  if (dice.length < roll.value.dice) pickWeapon(offer.value?.weapon.value, dice)
  else attack(dice)
}

function rollRest() {
  const { dice, sides } = roll.value
  attack(Array.from({ length: dice }, (_, index) => entered.value[index] ?? appRoll(sides)))
}

function nextWeapon() {
  const { options } = weapons.value
  const index = options.findIndex(({ value }) => value === offer.value?.weapon.value)
  pickWeapon(options[(index + 1) % options.length]?.value)
}
useKeys([{ keys: ['w'], does: 'Next weapon', run: nextWeapon }])
</script>

<template>
  <template v-if="offer">
    <ChoiceGroup
      :model-value="offer.weapon.value"
      :label="`${offer.label} with`"
      :options="weapons.options"
      @update:model-value="pickWeapon($event)"
    />
    <ChoiceGroup
      v-if="targets.options.length > 1"
      :model-value="offer.target.value"
      label="Target"
      :options="targets.options"
      @update:model-value="aim = { ...aim, target: $event }"
    />
    <DicePad
      v-if="roll.dice"
      :label="
        roll.dice > 1
          ? `Kill die ${entered.length + 1} of ${roll.dice} rolled`
          : 'The kill die rolled'
      "
      :sides="roll.sides"
      :ends-step="entered.length + 1 === roll.dice"
      @roll="enter"
    />
    <MainButton
      :text="`Attack ${roll.dice ? 'and roll' : 'for'} ${offer.rating}`"
      @press="rollRest"
    />
    <div class="row">
      <KeyButton
        v-if="roll.dice"
        :style="{ flexGrow: Number(onPhone) }"
        text="Attack, skip the dice"
        letter="S"
        @press="attack([])"
      />
      <slot />
    </div>
  </template>
</template>
