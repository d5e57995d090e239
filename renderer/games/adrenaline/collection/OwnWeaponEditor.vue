<script setup lang="ts">
import { Plus } from '@lucide/vue'
import type { OwnWeapon } from '@shared/games/adrenaline/data/cards'
import { blankEffect, MAX_EFFECTS } from '@shared/games/adrenaline/data/effect'
import { Cube } from '@shared/games/adrenaline/data/weapons'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import { OWN_WEAPON_OPTIONS } from '../parts/card-words'
import AbilityEditor from './AbilityEditor.vue'
import EffectEditor from './EffectEditor.vue'

const card = defineModel<OwnWeapon>({ required: true })
const CUBES = Cube.options.map((value) => ({ value, label: value }))

function setReload(first: Cube, second: Cube | null) {
  card.value.reload = second ? [first, second] : [first]
}
</script>

<template>
  <AbilityEditor v-model="card">
    <ChoiceGroup
      v-model="card.slot"
      label="Which of the character’s two"
      :options="OWN_WEAPON_OPTIONS"
    />
    <div class="row cost">
      <ChoiceGroup
        label="Reload: first cube"
        :options="CUBES"
        :model-value="card.reload[0] ?? 'red'"
        @update:model-value="setReload($event, card.reload[1] ?? null)"
      />
      <ChoiceGroup
        label="Second cube"
        :options="[{ value: null, label: 'none' }, ...CUBES]"
        :model-value="card.reload[1] ?? null"
        @update:model-value="setReload(card.reload[0] ?? 'red', $event)"
      />
    </div>
    <EffectEditor
      v-for="(effect, index) in card.effects"
      :key="index"
      :model-value="effect"
      :is-basic="!index"
      :can-poison="card.character === 'sprog'"
      @remove="card.effects.splice(index, 1)"
    />
    <AppButton
      v-if="card.effects.length < MAX_EFFECTS"
      :icon="Plus"
      adds
      @click="card.effects.push(blankEffect(card.effects.length))"
    >
      {{ card.effects.length ? 'Add another effect' : 'Add its basic effect' }}
    </AppButton>
  </AbilityEditor>
</template>

<style scoped>
.cost {
  column-gap: var(--space-5);
}
</style>
