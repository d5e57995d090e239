<script setup lang="ts">
import { computed } from 'vue'
import { z } from 'zod'
import { percent } from '@shared/core/odds'
import { byId } from '@shared/games/infection/match/lookups'
import type { AdvantageOffers } from '@shared/games/infection/match/offers/kit'
import { useDraft } from '@renderer/kit/use-draft'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import ModifierMenu from '../dialogs/ModifierMenu.vue'
import { useJourney } from '../use-journey'
import RollEntry from './RollEntry.vue'
import { useRollOptions } from './use-roll-options'

const props = defineProps<{ step: AdvantageOffers }>()
const { play, name } = useJourney()
const SitsOut = z.record(z.string(), z.boolean())
const sitsOut = useDraft<z.infer<typeof SitsOut>>('sits out', {}, SitsOut, useRollOptions()).value
const isOut = (id: string) => sitsOut.value[id] ?? byId(props.step.arrived, id)?.die === null

const rollers = computed(() =>
  props.step.rollers.map((offer) => ({
    id: offer.id,
    name: name(offer.id),
    check: isOut(offer.id) ? null : offer.check,
    offer,
  })),
)

function toggle(id: string) {
  if (byId(props.step.rollers, id)?.maySitOut) sitsOut.value[id] = !isOut(id)
}
</script>

<template>
  <RollEntry
    v-slot="{ roller: { id, offer } }"
    :rollers="rollers"
    :arrived="step.arrived"
    switch-does="Roll for Advantage, or do not"
    @switch="toggle"
    @rolled="play({ type: 'advantage', rolls: $event })"
  >
    <span class="small soft odds">
      <b>{{ offer.stat?.toUpperCase() ?? 'HA' }} {{ offer.check.target.total }}</b>
      ·
      {{ percent(offer.succeed) }}
    </span>
    <ModifierMenu :who="id" :label="`±1 for ${name(id)}`">±1</ModifierMenu>
    <AppButton
      v-if="offer.maySitOut"
      class="sits-out"
      :aria-pressed="isOut(id)"
      @click="toggle(id)"
    >
      No roll
    </AppButton>
    <span v-else class="sits-out" />
  </RollEntry>
</template>

<style scoped>
.sits-out.sits-out {
  width: 5.5rem;
  padding: 0;
}
.odds {
  padding-inline: var(--space-2);
}
</style>
