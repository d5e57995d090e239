<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'
import { computed } from 'vue'
import { standings } from '@shared/campaign/season/standings'
import { total } from '@shared/core/total'
import { ordinal } from '@shared/core/words'
import { INFO } from '@shared/games/project-z/info'
import { conditionsOf, holdsOut } from '@shared/games/project-z/roster/fielding'
import { gameLogOf } from '@shared/games/project-z/roster/game-log'
import type { ListedTeam } from '@shared/games/project-z/roster/state'
import { teamStatus } from '@shared/games/project-z/roster/status'
import type { ProjectZ } from '@shared/games/project-z/types'
import { useCampaign, useOpenCampaign } from '@renderer/kit/use-campaign'

/** Two signs on posts: how the team stands between games, and its results. */
const { shown } = defineProps<{ shown: ListedTeam }>()
const { campaign, goToAfterGame } = useCampaign<ProjectZ>()
const stored = useOpenCampaign().campaign
const games = computed(() => gameLogOf(campaign.value, shown.team.id))
const isHoldOut = computed(() => holdsOut(shown.team, campaign.value.rulings))

/** The place is its player's, since the standings rank players. */
const place = computed(() => {
  const rows = standings(stored.value)
  const own = rows.find(({ playerId }) => playerId === shown.player?.id)
  if (!own?.played || !own.isPlaced || shown.team.faction === 'zombie-team') return ''
  const isShared = rows.some((row) => row !== own && row.place === own.place)
  return `${isShared ? 'Joint ' : ''}${ordinal(own.place)} of ${rows.length} · `
})
</script>

<template>
  <div v-if="conditionsOf(shown.team, campaign.rulings).length > 1" class="posts">
    <div class="road-sign state">
      <b v-if="isHoldOut" class="display">Hold Out</b>
      <p v-for="line in teamStatus(shown, campaign.rulings).split(' · ')" :key="line">{{ line }}</p>
      <button
        v-if="isHoldOut && shown.books.lastGameId"
        type="button"
        class="plate display"
        @click="goToAfterGame(shown.books.lastGameId)"
      >
        Advance and spend
        <ChevronRight :size="16" aria-hidden="true" />
      </button>
    </div>
  </div>
  <div class="posts">
    <div class="road-sign display" role="group" aria-label="Record">
      <p v-for="word in INFO.words.verdicts" :key="word" class="count">
        {{ word }}
        <span>{{ games.filter(({ verdict }) => verdict === word).length }}</span>
      </p>
      <p class="plate">
        {{ games.length ? `${place}${total(games, ({ score }) => score)} VP` : 'No games yet' }}
      </p>
    </div>
  </div>
</template>

<style scoped>
.posts {
  display: flex;
  flex: none;
  flex-direction: column;
  padding-top: 0.6em;
}
.posts::after {
  flex: 1 0 1em;
  margin-inline: 1.5em;
  border: solid var(--ground);
  border-width: 0 0.375em;
  content: '';
}
.road-sign {
  position: relative;
  min-width: 9.5em;
  padding: 0.6em 0.85em 0.75em;
}
.count {
  display: flex;
  justify-content: space-between;
  font-size: 1.45em;
  font-weight: 800;
  line-height: 1.02;
  text-transform: uppercase;
}
.plate {
  display: flex;
  align-items: center;
  justify-content: center;
  margin-top: 0.25em;
  padding: 0.1em 0.4em;
  background: #f4c430;
  color: var(--ground);
  text-transform: uppercase;
}
.state {
  background: #5a3320;
}
.state b {
  font-size: 1.2em;
  font-weight: 800;
  text-transform: uppercase;
}
.state p {
  font-size: max(0.8em, var(--text-xs));
  line-height: 1.2;
}
button.plate {
  font: 600 1em / 1.2 var(--font-display);
  background: var(--bone);
}
/* The whole sign is the button's target. */
button.plate::after {
  position: absolute;
  inset: 0;
  content: '';
}
</style>
