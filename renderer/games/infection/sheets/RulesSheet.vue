<script setup lang="ts">
import { computed } from 'vue'
import { describeRuling, type Ruling, type RulingValues } from '@shared/core/rulings'
import { HOUSE_WEAPONS } from '@shared/games/infection/data/weapons'
import { RULES } from '@shared/games/infection/reference'
import { RULINGS } from '@shared/games/infection/rulings'
import type { Infection } from '@shared/games/infection/types'
import type { SheetProps } from '@renderer/kit/paper/sheet-props'
import SheetHead from '@renderer/kit/paper/SheetHead.vue'
import RuledLines from '@renderer/ui/paper/RuledLines.vue'
import WeaponTable from '../parts/WeaponTable.vue'
import FullPage from './FullPage.vue'
import { rulingsOf } from './printed-party'

const props = defineProps<SheetProps<Infection>>()
const groups = [...new Set(RULES.map(({ group }) => group))]
const armoury = {
  weapons: HOUSE_WEAPONS.map((card) => ({ id: card.id, card })),
  mainWeaponId: null,
}
const rulings = computed(() => {
  const values: RulingValues = rulingsOf(props)
  return Object.entries<Ruling>(RULINGS).map(([id, ruling]) => [
    ruling.title,
    describeRuling(ruling, values[id] ?? ruling.default),
  ])
})
</script>

<template>
  <FullPage>
    <SheetHead title="Infection Warning at a glance">
      <template #aside>
        In our own words. † marks a house rule, which is not in the leaflet. Your rulings come
        first.
      </template>
    </SheetHead>
    <div class="rules">
      <template v-for="group in groups" :key="group">
        <h2>{{ group }}</h2>
        <p v-for="rule in RULES.filter((one) => one.group === group)" :key="rule.title">
          <b>{{ rule.title }}{{ rule.source === 'house' ? ' †' : '.' }}</b>
          {{ rule.text }}
        </p>
      </template>
      <h2>Kill ratings †</h2>
      <WeaponTable class="keep-together" :sheet="armoury" />
      <h2>Your rulings †</h2>
      <p v-for="[title, value] in rulings" :key="title">
        <b>{{ title }}:</b>
        {{ value }}
      </p>
    </div>
    <RuledLines class="rest" />
  </FullPage>
</template>

<style scoped>
.rules {
  columns: 2;
  column-gap: 6mm;
  font-size: 8.5pt;
  line-height: 1.25;
}
div.rules > h2:not(:first-child) {
  margin-top: 2mm;
}
.rest {
  margin-top: -3mm;
}
p {
  margin-bottom: 1mm;
  break-inside: avoid;
}
</style>
