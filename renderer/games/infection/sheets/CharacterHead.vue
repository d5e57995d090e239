<script setup lang="ts">
import type { Survivor } from '@shared/games/infection/match/state'
import type { Rulings } from '@shared/games/infection/rulings'
import SheetHead from '@renderer/kit/paper/SheetHead.vue'
import AppPortrait from '@renderer/ui/portrait/AppPortrait.vue'
import HealthBoxes from './HealthBoxes.vue'
import NumberBox from './NumberBox.vue'
import SlotBoxes from './SlotBoxes.vue'

defineProps<{ survivor?: Survivor; rulings: Rulings }>()
</script>

<template>
  <SheetHead :title="survivor?.label ?? ''" eyebrow="Infection Warning · Survivor">
    <template #portrait>
      <AppPortrait v-if="survivor" :id="survivor.id" :photo="survivor.photo" />
      <span v-else class="eyebrow caption">Portrait</span>
    </template>
    <p v-if="!survivor" class="write-in name" />
    <p class="about">
      <span class="grow" :class="{ 'write-in': !survivor?.concept }">
        <bdi v-if="survivor?.concept" class="concept">{{ survivor.concept }}</bdi>
        <span v-else class="soft">Concept</span>
      </span>
      <span class="player truncate" :class="{ 'write-in': !survivor?.player }">
        <span class="soft">Played by</span>
        {{ survivor?.player }}
      </span>
    </p>
    <template #figures>
      <div class="numbers">
        <NumberBox label="FA: attacks" :value="survivor?.fa" />
        <NumberBox label="NFA: all else" :value="survivor?.nfa" />
        <NumberBox class="tally" label="Kills" :value="survivor?.kills || ''" />
        <NumberBox class="tally" label="Re-rolls" :value="survivor?.rerolls || ''" />
        <SlotBoxes class="slots" :slots="survivor?.slots" />
      </div>
    </template>
  </SheetHead>
  <div class="health">
    <b class="display">Health †</b>
    <HealthBoxes class="grow" :hits="survivor?.hits" :rulings="rulings" />
  </div>
</template>

<style scoped>
.caption {
  align-self: end;
}
.name {
  height: 10mm;
}
.about {
  display: flex;
  gap: 4mm;
  margin-top: 1mm;
  line-height: 1.25;
}
.about .write-in {
  min-width: 42mm;
  padding-top: 2.5mm;
}
.concept {
  font-style: italic;
}
.player {
  max-width: 50mm;
}
.numbers {
  display: flex;
  align-items: end;
  gap: 3mm;
  --box: 16mm;
}
.tally {
  --box: 12mm;
}
.slots {
  margin: 0 0 6mm auto;
  font-size: 9pt;
}
.health {
  display: flex;
  align-items: center;
  padding: 2mm 6mm 2mm 3mm;
  border: 1pt solid;
  border-radius: 2mm;
}
.health b {
  width: 46mm;
  font-size: 12pt;
  letter-spacing: 0.06em;
  text-transform: uppercase;
}
:is(.numbers, .health) :deep(.tick-box) {
  width: 6mm;
  height: 6mm;
  margin-right: 1.5mm;
  font-size: 15pt;
  line-height: 5mm;
}
</style>
