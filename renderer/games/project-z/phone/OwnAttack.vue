<script setup lang="ts">
import { Biohazard } from '@lucide/vue'
import { computed } from 'vue'
import { isAllowed } from '@shared/core/offer'
import type { AttackOffers, PendingAttack } from '@shared/games/project-z/match/offers/attack'
import { teamOffers } from '@shared/games/project-z/match/offers/team'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import MiniatureFace from '../parts/MiniatureFace.vue'
import { zoneColour } from '../parts/zones'
import AttackResults from '../steps/AttackResults.vue'
import AttackStep from '../steps/AttackStep.vue'
import { useAttack } from '../steps/use-attack'
import { useSide } from './use-side'

const props = defineProps<{ pending: PendingAttack; offers: AttackOffers }>()
const { fight, rulings, own, ownTeams, rivals, take } = useSide()
const { aim, cancel } = useAttack()

const isAiming = computed(() => !props.pending.targets.length || props.offers.plan.manyTargets)
/** A Blast or Burst can catch the player's own miniatures too. */
const teams = computed(() => [
  ...rivals.value,
  ...(props.pending.targets.length ? ownTeams.value : []),
])
const isTarget = (id: number) => props.pending.targets.some(({ fighter }) => fighter === id)
const reRoll = computed(() => {
  const side = fight.value.fighters[props.pending.attacker ?? -1]?.side ?? own.value[0] ?? 0
  const { spends } = teamOffers(fight.value, side, rulings.value)
  return spends.filter(isAllowed).find(({ command }) => command.use === 're-roll')
})

async function record(offer: AttackOffers['record']) {
  if (await take({ ...offer, label: 'The attack' })) cancel()
}
</script>

<template>
  <AppPanel class="attack" aria-label="Attack">
    <AttackStep v-bind="{ pending, offers }" />
    <AttackResults
      v-bind="{ pending, offers }"
      :disabled="!isAllowed(offers.record)"
      @record="record"
    />
    <AppButton v-if="reRoll && pending.targets.length" variant="quiet" @click="take(reRoll)">
      {{ reRoll.label }}
    </AppButton>
    <AppButton v-if="!pending.targets.length" :icon="Biohazard" @click="aim(null)">
      Attack a zombie
    </AppButton>
  </AppPanel>
  <AppPanel
    v-for="team in isAiming ? teams : []"
    :key="team.side"
    :style="zoneColour(team.zone)"
    :aria-label="`Targets in ${team.name}`"
  >
    <h3>
      {{ pending.targets.length ? 'Also hit in' : 'Or a target in' }}
      <bdi>{{ team.name }}</bdi>
    </h3>
    <div class="thumbs">
      <AppButton
        v-for="{ id, shown, photo, health, arms, known } in team.miniatures.filter(
          (one) => one.isInPlay && one.id !== pending.attacker,
        )"
        :key="id"
        :label="`Target ${known}`"
        :aria-pressed="isTarget(id)"
        @click="aim(id)"
      >
        <MiniatureFace :number="shown" v-bind="{ photo, health }" />
        <span class="grow two-lines">{{ arms }}</span>
      </AppButton>
    </div>
  </AppPanel>
</template>

<style scoped>
.panel.attack {
  padding-top: 0;
}
.thumbs > .button {
  --photo-size: 2.25rem;
  --token-size: 2rem;
  gap: var(--space-1);
  padding: 0 var(--space-1);
  font-size: var(--text-xs);
  text-align: start;
}
</style>
