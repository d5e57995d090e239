<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, ref } from 'vue'
import { sideOf } from '@shared/games/project-z/match/lookups'
import { teamOffers } from '@shared/games/project-z/match/offers/team'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import AppMenu from '@renderer/ui/controls/AppMenu.vue'
import TeamDialog from '../dialogs/TeamDialog.vue'
import { useFight } from '../use-fight'

/** A team's Grit, to spend or regain in one tap, and its menu. */
const props = defineProps<{ sideId: number }>()
const { fight, rulings, take } = useFight()
const side = computed(() => sideOf(fight.value, props.sideId))
const offers = computed(() => teamOffers(fight.value, props.sideId, rulings.value))
const isOpen = ref(false)

/** The first way to spend Grit has a button of its own, so the menu lists the others. */
const items = computed(() => [
  { label: 'Survival cards and corrections', run: () => (isOpen.value = true) },
  ...[...offers.value.spends.slice(1), ...offers.value.trades].map((offer) => ({
    label: offer.label,
    run: () => take(offer),
  })),
])
</script>

<template>
  <AppButton class="grit" :label="`${side.grit} Grit: spend 1`" @click="take(offers.spends[0]!)">
    <span class="display">{{ side.grit }}</span>
    Grit
  </AppButton>
  <AppButton
    :variant="offers.regain.command.insteadOfCards ? undefined : 'quiet'"
    :icon="Plus"
    :label="offers.regain.label"
    @click="take(offers.regain)"
  />
  <AppMenu :label="`Actions of ${side.name}`" :items="items" />
  <TeamDialog v-if="isOpen" :side-id="sideId" @close="isOpen = false" />
</template>

<style scoped>
.grit.button {
  gap: 0 var(--space-1);
  padding: 0 var(--space-2);
}
.display {
  font-size: 1.5rem;
  line-height: 1;
}
@container (width < 22rem) {
  .grit.button {
    flex-direction: column;
    padding: 0;
    font-size: var(--text-xs);
  }
}
</style>
