<script setup lang="ts">
import { computed } from 'vue'
import type { Slot } from '@shared/games/adrenaline/data/cards'
import type { CharacterId } from '@shared/games/adrenaline/data/characters'
import { ofSeat } from '@shared/games/adrenaline/data/board'
import { takingCard } from '@shared/games/adrenaline/roster/cards'
import AppDialog from '@renderer/ui/AppDialog.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import CardLine from '../../builder/CardLine.vue'
import { useCards } from '../../builder/use-cards'
import CharacterSelect from '../../parts/CharacterSelect.vue'
import CardOffers from '../panel/CardOffers.vue'
import { useArena } from '../use-arena'

/** A seat's character and cards, put right during the match. */
const props = defineProps<{ seat: number }>()
defineEmits<{ close: [] }>()
const { state, play } = useArena()
const cards = useCards()
const fighter = computed(() => ofSeat(state.value.fighters, props.seat))
const held = computed(() =>
  [fighter.value.ability, fighter.value.ownWeapon].filter((card) => card !== null),
)
const SLOTS = [
  { value: 0, label: 'First' },
  { value: 1, label: 'Second' },
] as const

function recast(character: CharacterId) {
  const { dlc, fighters } = state.value
  const { ability, ownWeapon } = fighters.find((one) => one.character === character) ?? {
    ability: dlc ? cards.ability(character) : null,
    ownWeapon: dlc ? cards.ownWeapon(character, 0) : null,
  }
  return play({ type: 'correct-fighter', seat: props.seat, character, ability, ownWeapon })
}

const takeWeapon = (slot: Slot) =>
  play(takingCard(state.value, props.seat, cards.ownWeapon(fighter.value.character, slot)))
</script>

<template>
  <AppDialog :title="`${fighter.player}’s character and cards`" @close="$emit('close')">
    <CharacterSelect
      label="Character"
      :model-value="fighter.character"
      @update:model-value="recast"
    />
    <p class="soft small">
      Damage and points stay with the player. Taking another’s character swaps the two.
    </p>
    <ChoiceGroup
      v-if="fighter.ownWeapon"
      label="Own weapon"
      :options="SLOTS"
      :model-value="fighter.ownWeapon.slot"
      @update:model-value="takeWeapon"
    />
    <CardLine
      v-for="(card, index) in held"
      :key="index"
      :card="card"
      @saved="play(takingCard(state, seat, $event))"
    />
    <CardOffers :seat="seat" />
    <template #actions>
      <AppButton variant="primary" @click="$emit('close')">Done</AppButton>
    </template>
  </AppDialog>
</template>
