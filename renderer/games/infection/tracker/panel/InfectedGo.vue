<script setup lang="ts">
import { computed } from 'vue'
import { listed } from '@shared/core/words'
import type { InfectedGoOffers } from '@shared/games/infection/match/offers/kit'
import { publicView } from '@shared/games/infection/match/views'
import AppNotice from '@renderer/ui/AppNotice.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import SurvivorCard from '../../parts/SurvivorCard.vue'
import KeyButton from '../../steps/KeyButton.vue'
import MainButton from '../../steps/MainButton.vue'
import { useJourney } from '../use-journey'

const props = defineProps<{ go: InfectedGoOffers }>()
const { rulings, play, preview, name, open } = useJourney()
const command = (cancel: boolean) =>
  ({ type: 'infected-go', round: props.go.round, id: props.go.id, cancel }) as const
const take = (cancel: boolean) => play(command(cancel))

/** The victims as they will stand when play next waits for a tap. */
const aftermath = computed(() => {
  const { survivors, boxes } = publicView(preview(command(false)).state, rulings.value)
  return {
    boxes: boxes.length,
    victims: survivors.filter(({ id }) => props.go.struck.includes(id)),
  }
})
</script>

<template>
  <template v-if="aftermath.victims.length && go.doomed.length < 2">
    <p class="eyebrow">If it attacks</p>
    <div class="victims">
      <SurvivorCard
        v-for="one in aftermath.victims"
        :key="one.id"
        :survivor="one"
        :boxes="aftermath.boxes"
        detail="health"
      />
    </div>
  </template>
  <template v-for="id in go.doomed" :key="id">
    <AppNotice tone="bad">
      <b>{{ name(id) }} is about to die.</b>
      Does anyone act?
    </AppNotice>
    <div class="row">
      <AppButton @click="open({ name: 'revelation', id })">
        {{ name(id) }} has a Revelation
      </AppButton>
      <AppButton v-if="go.mayShield" @click="open({ name: 'revelation', id, shielded: true })">
        A companion takes the hit
      </AppButton>
    </div>
  </template>
  <KeyButton
    v-if="go.voidable.length"
    :text="`Cancel instead, voiding ${go.voidable.length > 2 ? `${go.voidable.length} successes` : listed(go.voidable.map(name))}`"
    letter="X"
    @press="take(true)"
  />
  <MainButton :text="go.doomed.length ? 'Let it land' : 'Attack'" @press="take(false)" />
</template>

<style scoped>
.victims {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(12rem, 1fr));
  gap: var(--space-2);
}
</style>
