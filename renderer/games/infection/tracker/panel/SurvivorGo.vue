<script setup lang="ts">
import { z } from 'zod'
import type { GoOffers } from '@shared/games/infection/match/offers/go'
import { useDraft } from '@renderer/kit/use-draft'
import { noAim } from '../../steps/aim'
import GoStep from '../../steps/GoStep.vue'
import FindMenu from '../dialogs/FindMenu.vue'
import { useJourney } from '../use-journey'

defineProps<{ offers: GoOffers }>()
const { play, take } = useJourney()
const Aim = z.object({ weapon: z.string(), target: z.string(), dice: z.array(z.int()) })
const aim = useDraft('aim', noAim(), Aim, { kind: 'field', dependsOn: 'match' }).value
</script>

<template>
  <GoStep v-model:aim="aim" :offers="offers" @take="take">
    <template #search="{ offer }">
      <FindMenu
        :who="offers.who"
        is-a-go
        :find="
          (found, takesThem) =>
            play({ ...offer.command, use: { type: 'search', found, takesThem } })
        "
      />
    </template>
  </GoStep>
</template>
