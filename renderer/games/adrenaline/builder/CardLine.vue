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
import { versionIn } from '@shared/games/adrenaline/roster/cards'
import ItemDialog from '@renderer/kit/ItemDialog.vue'
import { newId } from '@renderer/kit/use-campaign'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import SourceMark from '@renderer/ui/controls/SourceMark.vue'
import AbilityEditor from '../collection/AbilityEditor.vue'
import OwnWeaponEditor from '../collection/OwnWeaponEditor.vue'
import { wordsOn } from '../parts/card-words'
import CubeRow from '../parts/CubeRow.vue'
import { useCards } from './use-cards'

/** An ability or own weapon, with a button to type it in or edit it. */
const props = defineProps<{ card: Ability | OwnWeapon }>()
defineEmits<{ saved: [card: Ability | OwnWeapon] }>()
const { played } = useCards()
const isUnknown = computed(() => isStandIn(props.card))
const editing = shallowRef<Ability | OwnWeapon | null>(null)

function edit() {
  // If an earlier match was played with the real card, start from that, to save typing it again.
  const known = isUnknown.value ? versionIn(played.value, props.card) : props.card
  editing.value = isStandIn(known) ? toTypeIn(known, newId()) : known
}
</script>

<template>
  <div class="card-line small">
    <div class="grow">
      <b>{{ card.name }}</b>
      {{ ' ' }}
      <CubeRow v-if="'reload' in card && !isUnknown" :cubes="card.reload" />
      {{ ' ' }}
      <SourceMark v-if="isUnknown && card.text" source="reported" />
      <p class="two-lines soft" :title="wordsOn(card)">
        {{ wordsOn(card) || (isUnknown ? 'Stand-in' : '') }}
      </p>
    </div>
    <AppButton v-if="isUnknown" variant="quiet" :label="`Type it in: ${card.name}`" @click="edit">
      Type it in
    </AppButton>
    <AppButton v-else variant="quiet" :icon="Pencil" :label="`Edit ${card.name}`" @click="edit" />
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
  </div>
</template>

<style scoped>
.card-line {
  display: flex;
  align-items: center;
  border-top: 1px solid var(--line);
}
.card-line > button {
  flex: none;
}
.two-lines {
  font-size: var(--text-xs);
  -webkit-line-clamp: var(--card-lines, 2);
}
</style>
