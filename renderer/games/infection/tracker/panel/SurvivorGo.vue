<script setup lang="ts">
import { createReusableTemplate } from '@vueuse/core'
import { z } from 'zod'
import type { GoOffer } from '@shared/games/infection/match/offers/attack'
import type { GoOffers } from '@shared/games/infection/match/offers/go'
import { useDraft } from '@renderer/kit/use-draft'
import { noAim } from '../../steps/aim'
import GoStep from '../../steps/GoStep.vue'
import KeyButton from '../../steps/KeyButton.vue'
import FindMenu from '../dialogs/FindMenu.vue'
import { useJourney } from '../use-journey'

defineProps<{ offers: GoOffers }>()
const { play, take } = useJourney()
const [DefineFinds, FindsFor] = createReusableTemplate<{ offer: GoOffer }>()
const Aim = z.object({ weapon: z.string(), target: z.string(), dice: z.array(z.int()) })
const aim = useDraft('aim', noAim(), Aim, { kind: 'field', dependsOn: 'match' }).value
</script>

<template>
  <DefineFinds v-slot="{ offer }">
    <FindMenu
      :who="offers.who"
      is-a-go
      :find="
        (found, takesThem) => play({ ...offer.command, use: { type: 'search', found, takesThem } })
      "
    />
  </DefineFinds>
  <div v-if="offers.answer" class="row">
    <FindsFor :offer="offers.answer" />
    <KeyButton :text="offers.answer.label" letter="N" @press="take(offers.answer)" />
  </div>
  <GoStep v-else v-model:aim="aim" :offers="offers" @take="take">
    <template #search="{ offer }"><FindsFor :offer="offer" /></template>
  </GoStep>
</template>
