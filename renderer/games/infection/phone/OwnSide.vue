<script setup lang="ts">
import { computed } from 'vue'
import { plural } from '@shared/core/words'
import { RANGE_NAMES } from '@shared/games/infection/data/weapons'
import type { PhoneSide } from '@shared/games/infection/phone/side'
import AppPanel from '@renderer/ui/AppPanel.vue'
import SceneCard from '../director/SceneCard.vue'
import SurvivorCard from '../parts/SurvivorCard.vue'
import HelpingRolls from '../steps/HelpingRolls.vue'
import ProposalButtons from '../steps/ProposalButtons.vue'
import FightTable from './FightTable.vue'
import OwnExtras from './OwnExtras.vue'
import OwnStep from './OwnStep.vue'
import SheetBody from './SheetBody.vue'
import { useTake } from './use-take'

const props = defineProps<{ side: PhoneSide }>()
const take = useTake()
const table = computed(() => props.side.table)
const own = computed(() =>
  table.value.survivors.flatMap((card) => {
    const survivor = props.side.own.find(({ sheet }) => sheet.id === card.id)
    return survivor ? { survivor, card } : []
  }),
)
const others = computed(() =>
  table.value.survivors.filter((card) => !card.dead && !own.value.some((one) => one.card === card)),
)
const helping = computed(() => props.side.own.flatMap((one) => (one.asked ? [] : one.helping)))
/** A go and a Round's roll explain themselves. */
const detail = computed(() =>
  props.side.own.some(({ fight }) => fight?.roll || fight?.go) ? '' : table.value.prompt.detail,
)
</script>

<template>
  <AppPanel v-if="table.telling" :title="`${table.telling.name}’s secret`">
    <p dir="auto">“{{ table.telling.text }}”</p>
  </AppPanel>
  <AppPanel v-else-if="table.recap">
    <p v-for="(line, index) in table.recap" :key="index">{{ line }}</p>
  </AppPanel>
  <SceneCard v-if="table.scene && !table.fight?.placed" :scene="table.scene" />
  <p v-if="detail" class="detail">{{ detail }}</p>
  <OwnStep
    v-for="{ survivor, card } in own"
    :key="card.id"
    :survivor="survivor"
    :title="own.length > 1 ? card.label : undefined"
  />
  <HelpingRolls :offers="helping" @take="take">
    <ProposalButtons :offers="side.proposals" :is-lesser="side.isFirstAidDue" @take="take" />
  </HelpingRolls>
  <FightTable v-if="table.fight" :table="table" :fight="table.fight" />
  <AppPanel v-for="{ survivor, card } in own" :key="card.id">
    <SurvivorCard :survivor="card" :boxes="table.boxes.length" detail="full" />
    <p v-if="card.range" class="small">You are at {{ RANGE_NAMES[card.range] }}.</p>
    <SheetBody :sheet="survivor.sheet" :goal-offers="survivor.goals" />
    <OwnExtras :survivor="survivor" />
  </AppPanel>
  <p v-if="!own.length" class="soft">Your Survivor is dead. Another can join after a Fight.</p>
  <AppPanel v-if="table.told.length" title="What has come out">
    <p v-for="({ title, text }, index) in table.told" :key="index" dir="auto">
      <b>{{ title }}:</b>
      {{ text }}
    </p>
  </AppPanel>
  <AppPanel v-if="others.length" title="The others">
    <SurvivorCard v-for="one in others" :key="one.id" :survivor="one" :boxes="table.boxes.length" />
  </AppPanel>
  <p class="soft small detail">The Infected’s pool has {{ plural(table.pool, 'token') }}.</p>
</template>

<style scoped>
.detail {
  padding-inline: var(--space-2);
}
</style>
