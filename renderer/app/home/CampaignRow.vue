<script setup lang="ts">
import { FileQuestionMark, Play } from '@lucide/vue'
import { computed, provide } from 'vue'
import { listed, plural } from '@shared/core/words'
import { findGame } from '@shared/games/list'
import { request } from '../../client/bridge'
import { showOpened } from '../../client/opening'
import { lazy } from '../../games/looks'
import { screensOf } from '../../games/screens'
import AppTag from '../../ui/controls/AppTag.vue'
import FittedName from '../../ui/FittedName.vue'
import { PORTRAITS } from '../../ui/portrait/redraws'
import { dateOnly } from '../../ui/times'
import RowMenu from './RowMenu.vue'
import { titleOf, type ListedCampaign } from './use-campaign-list'

/** `isLarge` gives it the game's look, and a glance at how things stand. */
const props = defineProps<{ campaign: ListedCampaign; isLarge?: boolean }>()
defineEmits<{ changed: [] }>()
const game = computed(() => findGame(props.campaign.summary?.game))
const glanced = computed(() => (props.isLarge && game.value ? props.campaign.summary : null))
provide(PORTRAITS, { redraws: () => props.campaign.summary?.redraws })

const standing = computed(() => {
  const { summary, modified, isOutOfReach } = props.campaign
  if (modified === null) return 'The file is no longer there'
  if (isOutOfReach) return 'It cannot be read just now. Open it to see why'
  if (!summary || !game.value) return summary === null ? 'This file needs attention' : 'Reading…'
  const { match, matches } = game.value.words
  const hasLeader = summary.leaders.length && !game.value.isCooperative
  const lead = hasLeader ? `, ${summary.ended ? 'won' : 'led'} by ${listed(summary.leaders)}` : ''
  const inPlay = summary.unfinished.at(-1)
  return inPlay ? `In play: ${inPlay}` : `${plural(summary.finished, match, matches)} played${lead}`
})

const details = computed(() => {
  const { summary, modified, name, demoOf } = props.campaign
  const file = demoOf || name === summary?.title ? '' : `File: ${name}`
  return [
    !glanced.value && game.value?.name,
    modified && dateOnly(modified),
    file,
    listed(summary?.players ?? []),
  ]
})
</script>

<template>
  <li :data-game="game?.id" :class="{ 'game-ground large': glanced }">
    <div v-if="glanced" class="game-edge" />
    <button
      type="button"
      class="open"
      @click="showOpened(request('open', { path: campaign.path }))"
    >
      <component
        :is="game ? screensOf(game.id).emblem : FileQuestionMark"
        v-if="!glanced"
        class="emblem"
        aria-hidden="true"
      />
      <span class="title display">
        <FittedName :text="titleOf(campaign)" />
        {{ ' ' }}
        <AppTag v-if="campaign.summary?.archived">archived</AppTag>
      </span>
      <template v-if="glanced && game">
        <span class="game display">{{ game.name }}</span>
        <span class="glance" aria-hidden="true">
          <component :is="lazy(screensOf(game.id).glance)" :summary="glanced" />
        </span>
        <span class="go one-line" aria-hidden="true">
          <Play :size="18" />
          {{ glanced.ended ? 'Open' : 'Continue' }}
        </span>
      </template>
      <span class="lines small">
        <span class="standing two-lines">{{ standing }}</span>
        <span class="soft truncate">{{ details.filter(Boolean).join(' · ') }}</span>
        <span v-if="campaign.elsewhere" class="soft truncate" :title="campaign.path">
          In {{ campaign.elsewhere }}
        </span>
      </span>
    </button>
    <div class="more"><RowMenu :campaign="campaign" @changed="$emit('changed')" /></div>
  </li>
</template>

<style scoped>
li {
  position: relative;
  display: flex;
  flex-direction: column;
  min-width: 0;
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: var(--radius-l);
  background: var(--surface);
}
li:has(> .open:hover) {
  border-color: var(--accent);
}
.open {
  display: grid;
  flex: 1;
  grid-template: 'emblem title' 'emblem lines' / auto minmax(0, 1fr);
  align-items: center;
  gap: 0 var(--space-3);
  padding: var(--space-3) 3.25rem var(--space-3) var(--space-4);
  border-radius: inherit;
  outline-offset: -3px;
  text-align: start;
}
.more {
  position: absolute;
  inset: var(--space-3) var(--space-1) auto auto;
}
.large > .open {
  grid-template: 'game game' 'title title' 1fr 'glance glance' 'lines go' / minmax(0, 1fr) auto;
  padding: var(--space-2) var(--space-4) var(--space-3);
}
.game {
  grid-area: game;
  color: var(--accent);
  letter-spacing: 0.05em;
  text-transform: uppercase;
}
.glance {
  display: flex;
  grid-area: glance;
  align-items: center;
  gap: var(--space-2);
  height: 3.75rem;
}
.go {
  grid-area: go;
  height: var(--target);
  padding-inline: var(--space-4);
  border-radius: var(--radius);
  background: var(--accent);
  color: var(--on-fill);
  font-size: var(--text-s);
  font-weight: 600;
}
.large .standing {
  font-weight: 600;
}
.large .title {
  padding-inline-end: var(--space-6);
  font-size: var(--text-xl);
}
.emblem {
  grid-area: emblem;
  width: 2.5rem;
  height: 2.5rem;
  color: var(--accent);
}
.lines {
  grid-area: lines;
  display: grid;
}
.title {
  display: flex;
  grid-area: title;
  align-items: center;
  font-size: var(--text-l);
  line-height: 1.25;
}
</style>
