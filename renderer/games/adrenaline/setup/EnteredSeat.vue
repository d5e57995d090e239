<script setup lang="ts">
import { computed } from 'vue'
import type { DealtCard } from '@shared/games/adrenaline/roster/character-draft'
import AppPanel from '@renderer/ui/AppPanel.vue'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import { useCards } from '../builder/use-cards'
import CharacterSelect from '../parts/CharacterSelect.vue'
import { useSetup } from './use-setup'

const props = defineProps<{ player: string; seat: number }>()
const wizard = useSetup()
const { ownWeapon } = useCards()
const card = computed(() => wizard.cards[props.seat])

function enter(mine: DealtCard, change: Partial<DealtCard>) {
  wizard.enter(props.seat, { ...mine, ...change })
}
</script>

<template>
  <AppPanel v-if="card">
    <CharacterSelect
      :label="`${player}’s character`"
      :model-value="card.character"
      @update:model-value="enter(card, { character: $event })"
    />
    <ChoiceGroup
      v-if="wizard.choices.options.dlc"
      :label="`${player}’s own weapon`"
      :options="
        ([0, 1] as const).map((slot) => ({
          value: slot,
          label: ownWeapon(card!.character, slot).name,
        }))
      "
      :model-value="card.slot"
      @update:model-value="enter(card, { slot: $event })"
    />
  </AppPanel>
</template>
