<script setup lang="ts">
import { FileQuestionMark } from '@lucide/vue'
import { computed } from 'vue'
import { listed, plural } from '@shared/core/words'
import { findGame } from '@shared/games/list'
import { request } from '../../client/bridge'
import { showOpened } from '../../client/opening'
import { accentOf } from '../../games/looks'
import { screensOf } from '../../games/screens'
import AppTag from '../../ui/controls/AppTag.vue'
import { dateOnly } from '../../ui/times'
import RowMenu from './RowMenu.vue'
import { titleOf, type ListedCampaign } from './use-campaign-list'

const props = defineProps<{ campaign: ListedCampaign }>()
defineEmits<{ changed: [] }>()
const game = computed(() => findGame(props.campaign.summary?.game))

const standing = computed(() => {
  const { summary, modified } = props.campaign
  if (modified === null) return 'The file is no longer there'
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
  return [game.value?.name, modified && dateOnly(modified), file, listed(summary?.players ?? [])]
})
</script>

<template>
  <li class="accented" :style="game && accentOf(game.id)">
    <button
      type="button"
      class="open"
      @click="showOpened(request('open', { path: campaign.path }))"
    >
      <component
        :is="game ? screensOf(game.id).emblem : FileQuestionMark"
        class="emblem"
        aria-hidden="true"
      />
      <span class="lines grow">
        <span class="title display truncate">
          <bdi>{{ titleOf(campaign) }}</bdi>
          {{ ' ' }}
          <AppTag v-if="campaign.summary?.archived">archived</AppTag>
        </span>
        <span class="small truncate">{{ standing }}</span>
        <span class="soft small truncate">{{ details.filter(Boolean).join(' · ') }}</span>
        <span v-if="campaign.elsewhere" class="soft small truncate" :title="campaign.path">
          In {{ campaign.elsewhere }}
        </span>
      </span>
    </button>
    <RowMenu :campaign="campaign" @changed="$emit('changed')" />
  </li>
</template>

<style scoped>
li,
.open {
  display: flex;
  align-items: center;
  min-width: 0;
}
li {
  padding-inline-end: var(--space-2);
  border: 1px solid var(--line);
  border-radius: var(--radius-l);
  background: var(--surface);
}
li:has(> .open:hover) {
  border-color: var(--accent);
}
.open {
  flex: 1;
  align-self: stretch;
  gap: var(--space-4);
  padding: var(--space-3) var(--space-2) var(--space-3) var(--space-4);
  border: 0;
  border-radius: inherit;
  background: none;
  text-align: start;
}
.emblem {
  flex: none;
  width: 2.5rem;
  height: 2.5rem;
  color: var(--accent);
}
.lines {
  display: grid;
}
.title {
  font-size: var(--text-l);
  line-height: 1.25;
}
</style>
