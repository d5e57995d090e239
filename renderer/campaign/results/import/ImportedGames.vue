<script setup lang="ts">
import { computed } from 'vue'
import { listed, plural } from '@shared/core/words'
import type { ImportPlan } from '@shared/results/plan'
import PreviewList from '../../../kit/sheets/PreviewList.vue'
import { useOpenCampaign } from '../../../kit/use-campaign'
import { dateOnly, timeOn } from '../../../ui/times'

/** `adds` is what the import would add, in words. */
const props = defineProps<{ plan: ImportPlan; adds: string }>()
const { words } = useOpenCampaign().game
const games = computed(() => props.plan.games.toSorted((a, b) => Number(b.isNew) - Number(a.isNew)))
const skipped = computed(() => {
  const count = games.value.filter(({ isNew }) => !isNew).length
  return count ? `${plural(count, `${words.match} is`, `${words.matches} are`)} here already.` : ''
})
const newcomers = computed(() => listed(props.plan.command.players.map(({ name }) => name)))
const tagOf = ({ isNew }: ImportPlan['games'][number]) =>
  isNew ? { text: 'new', tone: 'good' as const } : { text: 'skipped' }
</script>

<template>
  <div>
    <p role="status">
      <b>{{ adds ? `This adds ${adds}.` : 'This adds nothing.' }}</b>
      {{ skipped }}
    </p>
    <p v-if="newcomers" class="small breakable" dir="auto">New: {{ newcomers }}.</p>
  </div>
  <PreviewList v-slot="{ item }" :items="games" :tag-of="tagOf">
    <div class="game">
      <span class="soft">{{ dateOnly(timeOn(item.day)) }}</span>
      <bdi>{{ item.headline }}</bdi>
    </div>
  </PreviewList>
</template>

<style scoped>
.game {
  display: grid;
  grid-template-columns: 7rem 1fr;
}
</style>
