<script setup lang="ts">
import { computed, ref } from 'vue'
import { isAllowed, type Offer } from '@shared/core/offer'
import { describeEffect } from '@shared/games/adrenaline/data/effect'
import type { Command, HeldId } from '@shared/games/adrenaline/match/commands'
import {
  shotOffers,
  startAiming,
  type ShotOffers,
} from '@shared/games/adrenaline/match/offers/shot'
import type { Arena } from '@shared/games/adrenaline/match/state'
import ShotStep from '../steps/ShotStep.vue'
import TargetButton from './TargetButton.vue'

const props = defineProps<{ arena: Arena; weapon: HeldId }>()
const emit = defineEmits<{ take: [offer: Offer<Command>] }>()
const aiming = ref(startAiming(props.weapon))
const offers = computed(() => shotOffers(props.arena, aiming.value))
const boards = computed(() => offers.value.boards.filter((one) => one.isCandidate || one.isPicked))

function tap({ next, fires }: ShotOffers['boards'][number]) {
  aiming.value = next
  if (fires && isAllowed(offers.value)) emit('take', offers.value)
}
</script>

<template>
  <ShotStep v-model="aiming" is-brief :offers="offers" @take="emit('take', $event)">
    <div class="thumbs targets" role="group" aria-label="Targets">
      <TargetButton
        v-for="board in boards"
        :key="board.seat"
        :arena="arena"
        :seat="board.seat"
        :impact="board.impact?.text ?? ''"
        :aria-pressed="board.isPicked"
        @click="tap(board)"
      />
    </div>
  </ShotStep>
  <p v-for="{ effect } in offers.effects" :key="effect.id" class="small">
    <b>{{ effect.name }}:</b>
    {{ describeEffect(effect) }}
  </p>
</template>

<style scoped>
.targets {
  gap: var(--space-1);
}
</style>
