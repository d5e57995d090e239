<script setup lang="ts">
import { ref, toRef, watch } from 'vue'
import { objectiveOffers } from '@shared/games/project-z/match/offers/objectives'
import type { PhoneSide } from '@shared/games/project-z/phone/side'
import AppPanel from '@renderer/ui/AppPanel.vue'
import ObjectivesStep from '../steps/ObjectivesStep.vue'
import { provideAttack } from '../steps/use-attack'
import OwnAttack from './OwnAttack.vue'
import RivalTeam from './RivalTeam.vue'
import TeamInPlay from './TeamInPlay.vue'
import ThisPhase from './ThisPhase.vue'
import { provideSide } from './use-side'

const props = defineProps<{ side: PhoneSide }>()
const { fight, rulings, own, ownTeams, rivals, take } = provideSide(toRef(props, 'side'))
const { pending, offers } = provideAttack(fight, rulings, ref(null))

// An attack takes the whole screen. Afterwards the player is back at the miniature that made it.
let scrolled = 0
watch(
  () => !!pending.value,
  (isOpen) => isOpen && (scrolled = scrollY),
)
watch(
  () => !!pending.value,
  (isOpen) => scrollTo(0, isOpen ? 0 : scrolled),
  { flush: 'post' },
)
</script>

<template>
  <OwnAttack v-if="pending && offers" v-bind="{ pending, offers }" />
  <template v-else>
    <ThisPhase />
    <TeamInPlay v-for="team in ownTeams" :key="team.side" :team="team" />
    <AppPanel v-if="fight.scenario.objectives" title="Objectives">
      <ObjectivesStep :objectives="objectiveOffers(fight, own)" @take="take" />
    </AppPanel>
    <RivalTeam v-for="team in rivals" :key="team.side" :team="team" />
  </template>
</template>
