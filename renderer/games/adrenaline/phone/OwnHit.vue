<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Offer } from '@shared/core/offer'
import type { Command } from '@shared/games/adrenaline/match/commands'
import { hitOffers, lastHitAim, targetsFor } from '@shared/games/adrenaline/match/offers/hit'
import type { Arena } from '@shared/games/adrenaline/match/state'
import type { Adrenaline } from '@shared/games/adrenaline/types'
import { usePhone } from '@renderer/kit/use-phone'
import HitStep from '../steps/HitStep.vue'
import { toggled } from '../steps/toggled'
import TargetButton from './TargetButton.vue'

const props = defineProps<{ arena: Arena; seat: number }>()
const emit = defineEmits<{ done: [] }>()
const { play } = usePhone<Adrenaline>()
const targets = ref<number[]>([])
const isNewShot = ref(false)

const offers = computed(() => {
  const last = targets.value.length ? null : lastHitAim(props.arena)
  const aim = last?.dealer === null ? { ...last, isLastHit: true } : { targets: targets.value }
  return hitOffers(props.arena, { ...aim, dealer: null, isNewShot: isNewShot.value })
})

/** After marks alone the step stays open, since the same shot's damage may follow. */
async function take(hit: Offer<Command>) {
  const isMarks = offers.value.marks.includes(hit)
  if (!(await play(hit.label, hit.command))) return
  targets.value = []
  isNewShot.value = false
  if (!isMarks || !offers.value.followsMarks) emit('done')
}
</script>

<template>
  <div class="thumbs" role="group" aria-label="Targets">
    <TargetButton
      v-for="target in targetsFor(arena, seat)"
      :key="target"
      :arena="arena"
      :seat="target"
      :aria-pressed="targets.includes(target)"
      @click="targets = toggled(targets, target)"
    />
  </div>
  <HitStep v-model:is-new-shot="isNewShot" :offers="offers" @take="take" />
</template>
