<script setup lang="ts">
import { ref } from 'vue'
import type { Command } from '@shared/games/project-z/match/commands'
import type { PhoneSide } from '@shared/games/project-z/phone/side'
import type { ProjectZ } from '@shared/games/project-z/types'
import { usePhone } from '@renderer/kit/use-phone'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import AppTag from '@renderer/ui/controls/AppTag.vue'
import LootCoin from '../parts/LootCoin.vue'
import { zoneColour } from '../parts/zones'
import MiniatureFold from './MiniatureFold.vue'
import SurvivalText from './SurvivalText.vue'

defineProps<{ team: PhoneSide['teams'][number] }>()
const { play } = usePhone<ProjectZ>()
const opened = ref<number | null>(null)

async function mark(label: string, command: Command) {
  if (await play(label, command)) opened.value = null
}
</script>

<template>
  <AppPanel :title="team.name" edge="var(--side)" :style="zoneColour(team.zone)">
    <template #actions>
      <p class="display grit">{{ team.grit }} Grit</p>
    </template>
    <div class="thumbs spends" role="group" aria-label="Spend Grit">
      <AppButton
        v-for="{ label, command } in team.spends"
        :key="label"
        :disabled="!command"
        @click="command && play(`Grit: ${label}`, command)"
      >
        {{ label }}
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
          <AppButton
            v-for="({ label, killer, command }, at) in miniature.outcomes"
            :key="at"
            :variant="killer === undefined ? undefined : 'danger'"
            @click="mark(`#${miniature.number} ${label}`, command)"
          >
            {{ label }}
          </AppButton>
        </div>
        <div v-if="miniature.pickUps.length" class="row loot">
          <span class="small soft">Picks up</span>
          <AppButton
            v-for="{ label, command } in miniature.pickUps"
            :key="label"
            :label="`Pick up Loot ${label}`"
            @click="mark(`#${miniature.number} picks up Loot ${label}`, command)"
          >
            <LootCoin :marker="command.marker" />
          </AppButton>
        </div>
      </MiniatureFold>
    </ul>
  </AppPanel>
  <AppPanel v-if="team.survival.length" title="Your Survival cards">
    <div v-for="(card, slot) in team.survival" :key="slot" class="row">
      <SurvivalText class="grow" :card="card" />
      <AppButton
        v-if="card.command"
        :label="`Play ${card.title}`"
        @click="play(`Play ${card.title}`, card.command)"
      >
        Play
      </AppButton>
      <AppTag v-else>{{ card.state }}</AppTag>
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
.loot {
  gap: var(--space-1);
}
.loot .button {
  padding: 0;
}
</style>
