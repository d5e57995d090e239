<script setup lang="ts">
import type { Survivor } from '@shared/games/infection/match/state'
import { findName } from '@shared/games/infection/roster/items'
import type { Rulings } from '@shared/games/infection/rulings'
import TickBoxes from '@renderer/kit/paper/TickBoxes.vue'
import AppPortrait from '@renderer/ui/portrait/AppPortrait.vue'
import WeaponTable from '../parts/WeaponTable.vue'
import HealthBoxes from './HealthBoxes.vue'
import NumberBox from './NumberBox.vue'
import SlotBoxes from './SlotBoxes.vue'
import { carriedLines } from './tick-lines'

/** What the whole table may know of a Survivor. With none, it is left for a pencil. */
defineProps<{ survivor?: Survivor; rulings: Rulings; spare: number }>()
</script>

<template>
  <div class="card keep-together">
    <div class="head one-line">
      <AppPortrait
        v-if="survivor"
        :id="survivor.id"
        class="portrait"
        :photo="survivor.photo"
        is-close
      />
      <div v-if="survivor" class="grow">
        <h3 class="two-lines" :data-long="survivor.label.length > 18">
          <bdi>{{ survivor.label }}</bdi>
        </h3>
        <p class="soft truncate">
          <b v-if="survivor.isolated">Isolated</b>
          {{ survivor.isolated && survivor.player ? '·' : '' }}
          <bdi>{{ survivor.player }}</bdi>
        </p>
      </div>
      <p v-else class="grow write-in soft">Survivor</p>
      <NumberBox label="FA" :value="survivor?.fa" />
      <NumberBox label="NFA" :value="survivor?.nfa" />
      <NumberBox label="Kills" :value="survivor?.kills || ''" />
    </div>
    <p v-if="survivor?.concept" class="concept truncate" dir="auto">{{ survivor.concept }}</p>
    <HealthBoxes :hits="survivor?.hits" :rulings="rulings" />
    <WeaponTable :sheet="survivor" :spare="spare" />
    <p class="carried">
      <TickBoxes
        v-for="({ text, isTicked }, index) in carriedLines(survivor, findName)"
        :key="index"
        :label="text"
        :ticked="isTicked"
      />
      <span v-if="survivor?.rerolls">Re-rolls: {{ survivor.rerolls }}</span>
      <SlotBoxes class="slots" :slots="survivor?.slots" />
    </p>
  </div>
</template>

<style scoped>
.card {
  display: flex;
  flex-direction: column;
  gap: 1mm;
  padding: 2mm;
  border: 1pt solid;
  border-radius: 2.5mm;
  font-size: 8pt;
  line-height: 1.25;
  --box: 8.5mm;
}
.head {
  gap: 1.5mm;
  min-height: var(--portrait);
}
.head :deep(.portrait) {
  width: var(--portrait);
  height: var(--portrait);
  margin-right: 0.5mm;
  border-radius: 1.5mm;
}
.head .write-in {
  height: 10mm;
}
h3 {
  font-size: 15pt;
  line-height: 1;
}
h3[data-long='true'] {
  font-size: 11pt;
}
.concept {
  font-style: italic;
}
.card :deep(:is(th, td)) {
  padding-block: 0;
  font-size: 8pt;
}
.card :deep(.spare) {
  height: 5.5mm;
}
.carried {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  column-gap: 1mm;
  margin-top: auto;
}
.slots {
  margin-left: auto;
}
</style>
