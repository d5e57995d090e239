<script setup lang="ts">
import { ref } from 'vue'
import type { Offer } from '@shared/core/offer'
import type { Command } from '@shared/games/project-z/match/commands'
import type { PhoneSide } from '@shared/games/project-z/phone/side'
import type { ProjectZ } from '@shared/games/project-z/types'
import { usePhone } from '@renderer/kit/use-phone'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import AppTag from '@renderer/ui/controls/AppTag.vue'
import { zoneColour } from '../parts/zones'
import FighterStep from '../steps/FighterStep.vue'
import PickUpStep from '../steps/PickUpStep.vue'
import MiniatureFold from './MiniatureFold.vue'
import SurvivalText from './SurvivalText.vue'

defineProps<{ team: PhoneSide['teams'][number] }>()
const { play } = usePhone<ProjectZ>()
const opened = ref<number | null>(null)

async function mark(number: number, { label, command }: Offer<Command>) {
  if (await play(`#${number}: ${label}`, command)) opened.value = null
}
</script>

<template>
  <AppPanel :title="team.name" edge="var(--side)" :style="zoneColour(team.zone)">
    <template #actions>
      <p class="display grit">{{ team.grit }} Grit</p>
    </template>
    <div v-if="team.spends.length" class="thumbs spends" role="group" aria-label="Spend Grit">
      <AppButton
        v-for="{ label, short, command } in team.spends"
        :key="label"
        @click="play(label, command)"
      >
        {{ short }}
      </AppButton>
    </div>
    <ul aria-label="Your miniatures">
      <MiniatureFold
        v-for="(miniature, index) in team.miniatures"
        :key="index"
        :team-id="team.teamId"
        :miniature="miniature"
        :health="miniature.health"
        :model-value="opened === index"
        @update:model-value="opened = $event ? index : null"
      >
        <div v-if="miniature.outcomes.length" class="thumbs">
          <FighterStep :offers="miniature.outcomes" @take="mark(miniature.number, $event)" />
        </div>
        <PickUpStep :offers="miniature.pickUps" @take="mark(miniature.number, $event)" />
      </MiniatureFold>
    </ul>
  </AppPanel>
  <AppPanel v-if="team.survival.length" title="Your Survival cards">
    <div v-for="({ card, state, offer }, index) in team.survival" :key="index" class="row">
      <SurvivalText class="grow" :card="card" />
      <AppButton v-if="offer" :label="offer.label" @click="play(offer.label, offer.command)">
        Play
      </AppButton>
      <AppTag v-else>{{ state }}</AppTag>
    </div>
  </AppPanel>
</template>

<style scoped>
.grit {
  font-size: var(--text-l);
}
.spends {
  --thumb: 5rem;
}
</style>
