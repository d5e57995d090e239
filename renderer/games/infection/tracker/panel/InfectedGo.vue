<script setup lang="ts">
import { computed } from 'vue'
import { isAllowed } from '@shared/core/offer'
import { isDirected } from '@shared/games/infection/director/state'
import type { InfectedGoOffers } from '@shared/games/infection/match/offers/go'
import { publicView } from '@shared/games/infection/match/views'
import AppNotice from '@renderer/ui/AppNotice.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import SurvivorCard from '../../parts/SurvivorCard.vue'
import KeyButton from '../../steps/KeyButton.vue'
import MainButton from '../../steps/MainButton.vue'
import { useJourney } from '../use-journey'

const props = defineProps<{ offers: InfectedGoOffers }>()
const { state, rulings, isByHand, take, preview, name, open } = useJourney()

/** The victims as they will stand when play next waits for a tap. */
const outlook = computed(() => {
  const { survivors, boxes } = publicView(preview(props.offers.attack.command).state, rulings.value)
  return {
    boxes: boxes.length,
    victims: survivors.filter(({ id }) => props.offers.struck.includes(id)),
  }
})

/** With no Infected player to pause and ask, the main button must not kill someone who has a way out. */
const teller = computed(
  () => props.offers.waysOut.find(({ mayTell }) => mayTell && isDirected(state.value))?.id,
)
</script>

<template>
  <template v-if="outlook.victims.length && offers.doomed.length < 2">
    <p class="eyebrow">If it attacks</p>
    <div class="victims">
      <SurvivorCard
        v-for="one in outlook.victims"
        :key="one.id"
        :survivor="one"
        :boxes="outlook.boxes"
        detail="health"
      />
    </div>
  </template>
  <template v-for="{ id, mayTell, mayBeShielded, hasGoal } in offers.waysOut" :key="id">
    <AppNotice tone="bad">
      <b>{{ name(id) }} is about to die.</b>
      {{ mayTell ? 'Does anyone act?' : 'They have no Revelation left.' }}
    </AppNotice>
    <div class="row">
      <AppButton v-if="mayTell && id !== teller" @click="open({ name: 'revelation', id })">
        {{ name(id) }} has a Revelation
      </AppButton>
      <AppButton v-if="!mayTell && hasGoal" @click="open({ name: 'survivor', id })">
        Abandon a Goal to gain one…
      </AppButton>
      <AppButton v-if="mayBeShielded" @click="open({ name: 'revelation', id, shielded: true })">
        A companion takes the hit
      </AppButton>
    </div>
  </template>
  <KeyButton
    v-if="isAllowed(offers.cancel) && (isByHand || !isDirected(state))"
    :text="offers.cancel.label"
    letter="X"
    @press="take(offers.cancel)"
  />
  <template v-if="teller">
    <KeyButton :text="offers.attack.label" letter="L" @press="take(offers.attack)" />
    <MainButton
      :text="`${name(teller)} tells a secret, and lives`"
      @press="open({ name: 'revelation', id: teller })"
    />
  </template>
  <MainButton v-else :text="offers.attack.label" @press="take(offers.attack)" />
</template>

<style scoped>
.victims {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(12rem, 1fr));
  gap: var(--space-2);
}
</style>
