<script setup lang="ts">
import { Biohazard, Crosshair } from '@lucide/vue'
import { computed } from 'vue'
import type { Offer } from '@shared/core/offer'
import type { Command } from '@shared/games/project-z/match/commands'
import { allowedFor, type TeamInPlay } from '@shared/games/project-z/phone/teams'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { bound } from '@renderer/ui/fields/fields'
import NumberStepper from '@renderer/ui/fields/NumberStepper.vue'
import FighterStep from '../steps/FighterStep.vue'
import PickUpStep from '../steps/PickUpStep.vue'
import { useAttack } from '../steps/use-attack'
import { useSide } from './use-side'

const props = defineProps<{ miniature: TeamInPlay['miniatures'][number] }>()
const emit = defineEmits<{ done: [] }>()
const { fight, take } = useSide()
const { begin, aim } = useAttack()
const offers = computed(() => allowedFor(fight.value, props.miniature.id))

async function mark(offer: Offer<Command>) {
  if (await take({ ...offer, label: `#${props.miniature.shown}: ${offer.label}` })) emit('done')
}

function bite() {
  begin(null)
  aim(props.miniature.id)
}
</script>

<template>
  <div v-if="miniature.isInPlay" class="thumbs">
    <AppButton :icon="Crosshair" @click="begin(miniature.id)">Attack</AppButton>
    <FighterStep :offers="[...offers.details, ...offers.outcomes]" @take="mark" />
    <AppButton :icon="Biohazard" @click="bite">A zombie attacks it</AppButton>
  </div>
  <PickUpStep :offers="offers.pickUps" @take="mark" />
  <NumberStepper
    v-for="offer in offers.values"
    :key="offer.label"
    :label="offer.label"
    v-bind="
      bound(offer.command.value, (value) =>
        take({ ...offer, command: { ...offer.command, value } }),
      )
    "
  />
</template>
