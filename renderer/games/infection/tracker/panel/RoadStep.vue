<script setup lang="ts">
import { computed } from 'vue'
import { isAllowed, type Offer } from '@shared/core/offer'
import { capitalised, plural } from '@shared/core/words'
import type { CommandOf } from '@shared/games/infection/match/commands'
import { needsNewcomer } from '@shared/games/infection/match/lookups'
import { filledIn } from '@shared/games/infection/match/offers/fill-in'
import { roadOffers } from '@shared/games/infection/match/offers/road'
import { newId } from '@renderer/kit/use-campaign'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { useKeys } from '@renderer/ui/input/keys'
import KeyButton from '../../steps/KeyButton.vue'
import MainButton from '../../steps/MainButton.vue'
import { useJourney } from '../use-journey'
import RoadTest from './RoadTest.vue'

const { state, take, open } = useJourney()
const road = computed(() => roadOffers(state.value))
const lastFight = computed(() => {
  const { fights, stage, test } = state.value
  const last = fights.at(-1)
  if (last?.stage !== stage || test) return ''
  return `The last Fight: ${plural(last.rounds, 'Round')}, ${plural(last.kills, 'kill')}. ${capitalised(last.end)}.`
})

/** An arrival has an objection only while someone is isolated, and the dialog asks about them. */
const arrive = (offer: Offer<CommandOf<'arrive'>>) =>
  isAllowed(offer) ? take(offer) : open({ name: 'arrival', command: offer.command })

const fight = () => open({ name: 'forces' })
useKeys([{ keys: ['f'], does: 'Fight now', run: fight }])
</script>

<template>
  <p v-if="lastFight" class="soft small">{{ lastFight }}</p>
  <div v-if="road.others.length || needsNewcomer(state)" class="row">
    <AppButton v-for="(offer, index) in road.others" :key="index" @click="take(offer)">
      {{ offer.label }}
    </AppButton>
    <AppButton v-if="needsNewcomer(state)" @click="open({ name: 'newcomer' })">
      Bring someone in
    </AppButton>
  </div>
  <template v-if="road.dueFight">
    <div class="row"><AppButton shortcut="F" @click="fight">Choose other forces</AppButton></div>
    <MainButton :text="road.dueFight.label" @press="take(road.dueFight)" />
  </template>
  <template v-else-if="road.setOut || road.arrive">
    <RoadTest class="road-test" />
    <template v-if="road.setOut">
      <div class="row"><AppButton shortcut="F" @click="fight">Fight now</AppButton></div>
      <MainButton :text="road.setOut.label" @press="take(road.setOut)" />
    </template>
    <template v-else-if="road.arrive">
      <div class="onward">
        <KeyButton :text="road.arrive.label" letter="A" @press="arrive(road.arrive)" />
        <KeyButton
          v-if="road.stopShort"
          :text="road.stopShort.label"
          letter="H"
          @press="arrive(filledIn(road.stopShort, { onward: newId() }))"
        />
      </div>
      <MainButton text="Fight now" @press="fight" />
    </template>
  </template>
  <MainButton v-else :text="road.end.label" @press="take(road.end)" />
</template>

<style scoped>
/* The test sits just above the main button, so that a new result never moves the dice pad. */
.road-test {
  margin-top: auto;
}

.road-test ~ :deep(.main) {
  margin-top: 0;
}

.onward {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: var(--space-2);
}
</style>
