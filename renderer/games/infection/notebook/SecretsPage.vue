<script setup lang="ts">
import { computed } from 'vue'
import { goalOffers } from '@shared/games/infection/match/offers/goals'
import { livingMembers, whereabouts } from '@shared/games/infection/roster/state'
import type { Infection } from '@shared/games/infection/types'
import { useCampaign } from '@renderer/kit/use-campaign'
import CoveredPart from '../parts/CoveredPart.vue'
import GoalList from '../parts/GoalList.vue'
import SecretList from '../parts/SecretList.vue'
import { useContents } from './use-contents'

const { campaign } = useContents()
const { playIn } = useCampaign<Infection>()
const group = computed(() =>
  livingMembers(campaign.value.roster).map((member) => {
    const { id: matchId = '', state } = whereabouts(campaign.value, member)?.match ?? {}
    return { member, matchId, offers: state ? goalOffers(state, member.id) : [] }
  }),
)
</script>

<template>
  <CoveredPart what="everybody’s Goals and secrets">
    <div
      v-for="{ member, matchId, offers } in group"
      :key="member.id"
      class="stack"
      role="group"
      :aria-label="member.name"
    >
      <h3 dir="auto">{{ member.name }}</h3>
      <GoalList :goals="member.goals" :offers="offers" @take="playIn(matchId, $event.command)" />
      <SecretList :sheet="member" />
    </div>
  </CoveredPart>
</template>

<style scoped>
[role='group'] {
  gap: var(--space-1);
  padding-top: var(--space-2);
  border-top: 1px solid var(--line);
}
</style>
