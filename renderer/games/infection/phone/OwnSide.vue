<script setup lang="ts">
import { computed } from 'vue'
import { plural } from '@shared/core/words'
import { RANGE_NAMES } from '@shared/games/infection/data/weapons'
import type { PhoneSide } from '@shared/games/infection/phone/side'
import type { Infection } from '@shared/games/infection/types'
import { usePhone } from '@renderer/kit/use-phone'
import AppPanel from '@renderer/ui/AppPanel.vue'
import SurvivorCard from '../parts/SurvivorCard.vue'
import GoStep from '../steps/GoStep.vue'
import OwnRoll from './OwnRoll.vue'
import OwnTelling from './OwnTelling.vue'
import SheetBody from './SheetBody.vue'

const props = defineProps<{ side: PhoneSide }>()
const { play } = usePhone<Infection>()
const table = computed(() => props.side.table)
const own = computed(() =>
  table.value.survivors.flatMap((card) => {
    const survivor = props.side.own.find(({ sheet }) => sheet.id === card.id)
    return survivor ? { ...survivor, card } : []
  }),
)
const others = computed(() =>
  table.value.survivors.filter((card) => !card.dead && !own.value.some((one) => one.card === card)),
)
const foes = computed(() => table.value.fight?.foes.filter(({ tokens }) => tokens) ?? [])
const toldEarlier = computed(() =>
  table.value.told.filter(({ text }) => text !== table.value.telling?.text),
)
const isBusy = computed(() => own.value.some(({ roll, go }) => roll || go))
</script>

<template>
  <AppPanel v-if="table.telling" :title="`${table.telling.name}’s secret`">
    <p dir="auto">“{{ table.telling.text }}”</p>
  </AppPanel>
  <AppPanel v-else-if="table.recap || (!isBusy && table.prompt.detail && !table.fight)">
    <p v-for="(line, index) in table.recap ?? [table.prompt.detail]" :key="index">{{ line }}</p>
  </AppPanel>
  <template v-for="{ sheet, card, roll, go } in own" :key="sheet.id">
    <AppPanel
      v-if="roll || go"
      :title="own.length > 1 ? card.label : undefined"
      edge="var(--accent)"
    >
      <OwnRoll v-if="roll" :key="roll.command.round ?? 'advantage'" :offer="roll" />
      <GoStep
        v-else-if="go"
        :key="go.round"
        :offers="go"
        @take="play($event.label, $event.command)"
      />
    </AppPanel>
  </template>
  <AppPanel v-for="{ sheet, card, telling } in own" :key="sheet.id">
    <SurvivorCard :survivor="card" :boxes="table.boxes.length" detail="full" />
    <p v-if="card.range" class="small">You are at {{ RANGE_NAMES[card.range] }}.</p>
    <SheetBody :sheet="sheet" />
    <OwnTelling v-if="telling" :offer="telling" />
  </AppPanel>
  <p v-if="!own.length" class="soft">
    Your Survivor is dead. You can bring in another at the laptop.
  </p>
  <AppPanel v-if="foes.length" title="The Infected">
    <p v-for="{ id, name, tokens, tags } in foes" :key="id">
      <b>{{ name }}:</b>
      {{ [plural(tokens, 'token'), ...tags].join(' · ') }}
    </p>
  </AppPanel>
  <AppPanel v-if="toldEarlier.length" title="What has come out">
    <p v-for="({ title, text }, index) in toldEarlier" :key="index" dir="auto">
      <b>{{ title }}:</b>
      {{ text }}
    </p>
  </AppPanel>
  <AppPanel v-if="others.length" title="The others">
    <SurvivorCard v-for="one in others" :key="one.id" :survivor="one" :boxes="table.boxes.length" />
  </AppPanel>
</template>
