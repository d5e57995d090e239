<script setup lang="ts">
import { computed } from 'vue'
import type { OwnWeaponIndex } from '@shared/games/adrenaline/data/cards'
import type { CharacterId } from '@shared/games/adrenaline/data/characters'
import { ofSeat } from '@shared/games/adrenaline/match/lookups'
import {
  cardOffer,
  cardOffers,
  characterOffer,
} from '@shared/games/adrenaline/match/offers/corrections'
import AppDialog from '@renderer/ui/AppDialog.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import CardLines from '../../builder/CardLines.vue'
import { useCards } from '../../builder/use-cards'
import { OWN_WEAPON_OPTIONS } from '../../parts/card-words'
import CharacterSelect from '../../parts/CharacterSelect.vue'
import { useArena } from '../use-arena'

/** A seat's character and cards, put right during the match. */
const props = defineProps<{ seat: number }>()
defineEmits<{ close: [] }>()
const { state, take } = useArena()
const cards = useCards()
const fighter = computed(() => ofSeat(state.value.fighters, props.seat))
const held = computed(() =>
  [fighter.value.ability, fighter.value.ownWeapon].filter((card) => card !== null),
)
const changed = computed(() =>
  cardOffers(state.value, cards.typed.value).filter(({ command }) => command.seat === props.seat),
)
const changeCharacter = (character: CharacterId) =>
  take(characterOffer(state.value, props.seat, character, cards.typed.value))
const takeWeapon = (slot: OwnWeaponIndex) =>
  take(cardOffer(state.value, props.seat, cards.ownWeapon(fighter.value.character, slot)))
</script>

<template>
  <AppDialog :title="`${fighter.player}’s character and cards`" @close="$emit('close')">
    <CharacterSelect
      label="Character"
      :model-value="fighter.character"
      @update:model-value="changeCharacter"
    />
    <p class="soft small">
      Damage and points stay with the player. Taking another’s character swaps the two.
    </p>
    <ChoiceGroup
      v-if="fighter.ownWeapon"
      label="Own weapon"
      :options="OWN_WEAPON_OPTIONS"
      :model-value="fighter.ownWeapon.slot"
      @update:model-value="takeWeapon"
    />
    <div><CardLines :cards="held" @saved="take(cardOffer(state, seat, $event))" /></div>
    <AppButton v-for="card in changed" :key="card.label" @click="take(card)">
      {{ card.label }}
    </AppButton>
    <template #actions>
      <AppButton variant="primary" @click="$emit('close')">Done</AppButton>
    </template>
  </AppDialog>
</template>
