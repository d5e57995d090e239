<script setup lang="ts">
import { computed } from 'vue'
import { sideOf } from '@shared/games/project-z/match/lookups'
import AppDialog from '@renderer/ui/AppDialog.vue'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import { bound, optionsOf } from '@renderer/ui/fields/fields'
import NumberStepper from '@renderer/ui/fields/NumberStepper.vue'
import SurvivalPile from '../../builder/SurvivalPile.vue'
import { useFight } from '../use-fight'
import TeamExtras from './TeamExtras.vue'

const props = defineProps<{ sideId: number }>()
const emit = defineEmits<{ close: [] }>()
const { fight, offers, play } = useFight()
const side = computed(() => sideOf(fight.value, props.sideId))
const field = <Key extends 'grit' | 'desperationUsed' | 'hopeLost' | 'extraCard'>(key: Key) =>
  bound(side.value[key], (value) =>
    play({ type: 'correct-side', side: props.sideId, changes: { [key]: value } }),
  )
const STATES = optionsOf({ held: 'Held', played: 'Played', cancelled: 'Cancelled' })
</script>

<template>
  <AppDialog :title="side.name" @close="emit('close')">
    <h3>Survival cards</h3>
    <div v-for="({ card, bearer, state }, slot) in side.survival" :key="slot" class="row">
      <p class="grow small" :title="card.text">
        <b>
          <bdi>{{ card.title }}</bdi>
        </b>
        <bdi class="soft">{{ bearer }}</bdi>
      </p>
      <ChoiceGroup
        :label="card.title"
        hide-label
        :options="STATES"
        v-bind="bound(state, (state) => play({ type: 'survival', side: sideId, slot, state }))"
      />
    </div>
    <SurvivalPile
      label="Dealt card"
      :of="String(sideId)"
      :cards="[]"
      @add="play({ type: 'deal-survival', side: sideId, card: $event })"
    />
    <TeamExtras :side-id="sideId" />
    <h3>Correct by hand</h3>
    <NumberStepper label="Grit" :max="999" v-bind="field('grit')" />
    <div class="row">
      <CheckField label="All Hope Lost! used" v-bind="field('hopeLost')" />
      <template v-if="offers.sides[sideId]?.hasSurvivorRules">
        <CheckField label="Desperation used" v-bind="field('desperationUsed')" />
        <CheckField label="Extra card from Numbers" v-bind="field('extraCard')" />
      </template>
    </div>
  </AppDialog>
</template>
