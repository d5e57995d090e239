<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { computed } from 'vue'
import { request } from '../../client/bridge'
import { offerJoin } from '../../client/joining'
import { showOpened } from '../../client/opening'
import AppNotice from '../../ui/AppNotice.vue'
import AppButton from '../../ui/controls/AppButton.vue'
import type { ListedCampaign } from './use-campaign-list'

const props = defineProps<{ campaigns: ListedCampaign[] }>()
type Pair = [kept: ListedCampaign, other: ListedCampaign]

/** A sync program adds to the name of a conflicted copy, so the shorter name is the one to keep. */
const pairs = computed((): Pair[] => {
  const files = props.campaigns
    .filter(({ summary, modified }) => summary?.id && !summary.archived && modified !== null)
    .toSorted((a, b) => a.name.length - b.name.length)
  return files.flatMap((other) => {
    const kept = files.find(({ summary }) => summary?.id === other.summary?.id)
    return kept && kept !== other ? [[kept, other]] : []
  })
})

const known = new Map<string, Promise<boolean>>()

function haveDiverged([kept, other]: Pair): Promise<boolean> {
  const key = JSON.stringify(
    [kept, other].map(({ path, modified, size }) => [path, modified, size]),
  )
  const answer = known.get(key) ?? request('haveDiverged', { paths: [kept.path, other.path] })
  known.set(key, answer)
  return answer
}

const diverged = computedAsync(async () => {
  const asked = pairs.value
  const answers = await Promise.all(asked.map(haveDiverged))
  return asked.filter((_, index) => answers[index])
}, [])

async function join([kept, other]: Pair) {
  const opening = await request('open', { path: kept.path })
  await showOpened(opening)
  if (opening.status === 'open') await offerJoin({ type: 'listed', path: other.path })
}
</script>

<template>
  <AppNotice v-for="pair in diverged" :key="pair[1].path" tone="warn">
    <div class="row">
      <p class="grow">
        <bdi>“{{ pair[0].name }}”</bdi>
        and
        <bdi>“{{ pair[1].name }}”</bdi>
        are copies of one campaign, and each has something that the other lacks.
      </p>
      <AppButton @click="join(pair)">Join them…</AppButton>
    </div>
  </AppNotice>
</template>
