<script setup lang="ts">
import { sideOf } from '@shared/games/project-z/match/lookups'
import { dealOffer, teamOffers } from '@shared/games/project-z/match/offers/team'
import AppDialog from '@renderer/ui/AppDialog.vue'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import { bound, optionsOf } from '@renderer/ui/fields/fields'
import SurvivalPile from '../../builder/SurvivalPile.vue'
import { useFight } from '../use-fight'
import TeamFields from './TeamFields.vue'

defineProps<{ sideId: number }>()
const emit = defineEmits<{ close: [] }>()
const { fight, rulings, play, take } = useFight()
const STATES = optionsOf({ held: 'Held', played: 'Played', cancelled: 'Cancelled' })
</script>

<template>
  <AppDialog :title="sideOf(fight, sideId).name" @close="emit('close')">
    <h3>Survival cards</h3>
    <div
      v-for="{ held: { card, bearer, state }, command } in teamOffers(fight, sideId, rulings)
        .survival"
      :key="command.slot"
      class="row"
    >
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
        v-bind="bound(state, (state) => play({ ...command, state }))"
      />
    </div>
    <SurvivalPile
      label="Dealt card"
      :of="String(sideId)"
      :cards="[]"
      @add="take(dealOffer(sideId, $event))"
    />
    <TeamFields :side-id="sideId" group="tallies" />
    <h3>Correct by hand</h3>
    <TeamFields :side-id="sideId" group="grit" />
    <TeamFields :side-id="sideId" group="ticks" />
  </AppDialog>
</template>
