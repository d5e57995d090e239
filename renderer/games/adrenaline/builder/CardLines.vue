<script setup lang="ts">
import { Pencil } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { ABILITY_KIND, OWN_WEAPON_KIND } from '@shared/games/adrenaline/collection'
import {
  isStandIn,
  toTypeIn,
  type Ability,
  type OwnWeapon,
} from '@shared/games/adrenaline/data/cards'
import { CHARACTERS } from '@shared/games/adrenaline/data/characters'
import ItemDialog from '@renderer/kit/ItemDialog.vue'
import { newId } from '@renderer/kit/use-campaign'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import AppMenu from '@renderer/ui/controls/AppMenu.vue'
import AbilityEditor from '../collection/AbilityEditor.vue'
import OwnWeaponEditor from '../collection/OwnWeaponEditor.vue'
import { wordsOn } from '../parts/card-words'
import CubeRow from '../parts/CubeRow.vue'

type Card = Ability | OwnWeapon

/** One character's cards. Those that nobody has typed in share one quiet line. */
const props = defineProps<{ cards: Card[] }>()
defineEmits<{ saved: [card: Card] }>()
const editing = shallowRef<Card | null>(null)
const isKnown = (card: Card) => !isStandIn(card) || !!card.text
const edit = (card: Card) => (editing.value = isStandIn(card) ? toTypeIn(card, newId()) : card)
const unknown = computed(() => props.cards.filter((card) => !isKnown(card)))
const items = computed(() =>
  unknown.value.map((card) => ({ label: `Type in ${card.name}`, run: () => edit(card) })),
)
</script>

<template>
  <div v-for="card in cards.filter(isKnown)" :key="card.id" class="card-line small">
    <p class="grow two-lines soft" :title="wordsOn(card)">
      <b>{{ card.name }}</b>
      {{ ' ' }}
      <CubeRow v-if="'reload' in card" :cubes="card.reload" />
      {{ wordsOn(card) }}
    </p>
    <AppButton variant="quiet" :icon="Pencil" :label="`Edit ${card.name}`" @click="edit(card)" />
  </div>
  <div v-if="unknown[0]" class="card-line small">
    <p class="grow soft">{{ unknown.length > 1 ? 'Use your cards' : 'Use your card' }}</p>
    <AppMenu
      v-if="unknown.length > 1"
      variant="quiet"
      :icon="Pencil"
      :label="`Type in ${CHARACTERS[unknown[0].character].name}’s cards`"
      :items="items"
    />
    <AppButton
      v-else
      variant="quiet"
      :icon="Pencil"
      :label="items[0]?.label"
      @click="edit(unknown[0])"
    />
  </div>
  <template v-if="editing">
    <ItemDialog
      v-if="'reload' in editing"
      :kind="OWN_WEAPON_KIND"
      :item="editing"
      :editor="OwnWeaponEditor"
      width="wide"
      @saved="$emit('saved', $event)"
      @close="editing = null"
    />
    <ItemDialog
      v-else
      :kind="ABILITY_KIND"
      :item="editing"
      :editor="AbilityEditor"
      @saved="$emit('saved', $event)"
      @close="editing = null"
    />
  </template>
</template>

<style scoped>
.card-line {
  display: flex;
  align-items: center;
  border-top: 1px solid var(--line);
}
.card-line > :deep(button) {
  flex: none;
}
.two-lines {
  margin-block: var(--space-1);
  font-size: var(--text-xs);
  -webkit-line-clamp: var(--card-lines, 2);
}
b {
  color: var(--ink);
  font-size: var(--text-s);
}
</style>
