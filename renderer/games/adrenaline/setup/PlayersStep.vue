<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { pick } from '@shared/core/dice'
import AddPlayerForm from '@renderer/kit/AddPlayerForm.vue'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import SeatingList from '../builder/SeatingList.vue'
import { useSetup } from './use-setup'

const wizard = useSetup()
const drawLots = () => (wizard.choices.starterId = pick(wizard.seated, Math.random).id)
</script>

<template>
  <div class="columns">
    <SeatingList v-model="wizard.roster"><AddPlayerForm /></SeatingList>
    <AppPanel v-if="wizard.players[0]" title="Starting player">
      <template #actions><AppButton :icon="Dices" @click="drawLots">Draw lots</AppButton></template>
      <ChoiceGroup
        label="Starting player"
        hide-label
        :options="wizard.seated.map(({ id, name }) => ({ value: id, label: name }))"
        :model-value="wizard.players[0].id"
        @update:model-value="wizard.choices.starterId = $event"
      />
      <p>
        Turns, and picks in the draft, go {{ wizard.players.map(({ name }) => name).join(' → ') }}.
      </p>
      <p class="soft small">By house rule, the start passes on each match.</p>
    </AppPanel>
  </div>
</template>
