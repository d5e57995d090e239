<script setup lang="ts">
import type { Survivor } from '@shared/games/infection/match/state'
import type { Rulings } from '@shared/games/infection/rulings'
import AppPhoto from '@renderer/ui/photo/AppPhoto.vue'
import HealthBoxes from './HealthBoxes.vue'
import NumberBox from './NumberBox.vue'
import SlotBoxes from './SlotBoxes.vue'

defineProps<{ survivor?: Survivor; rulings: Rulings }>()
const LONG_NAME = 30
</script>

<template>
  <header>
    <div class="frame">
      <AppPhoto class="portrait" :photo="survivor?.photo">
        <span class="eyebrow">Portrait</span>
      </AppPhoto>
    </div>
    <div class="who">
      <p class="eyebrow">Infection Warning · Survivor</p>
      <h1 class="two-lines" :data-long="(survivor?.label.length ?? 0) > LONG_NAME">
        <bdi>{{ survivor?.label }}</bdi>
      </h1>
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
      <div class="numbers">
        <NumberBox label="FA: attacks" :value="survivor?.fa" />
        <NumberBox label="NFA: all else" :value="survivor?.nfa" />
        <NumberBox class="tally" label="Kills" :value="survivor?.kills || ''" />
        <NumberBox class="tally" label="Re-rolls" :value="survivor?.rerolls || ''" />
        <SlotBoxes class="slots" :slots="survivor?.slots" />
      </div>
    </div>
    <div class="health">
      <b class="display">Health †</b>
      <HealthBoxes class="grow" :hits="survivor?.hits" :rulings="rulings" />
    </div>
  </header>
</template>

<style scoped>
header {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 3mm 5mm;
}
.frame {
  display: grid;
  place-items: end center;
  width: 48mm;
  height: 48mm;
  overflow: hidden;
  border: 1.5pt solid;
  border-radius: 3mm;
}
.frame :deep(.portrait) {
  width: 100%;
  height: 100%;
  border-radius: 0;
}
.who {
  display: flex;
  flex-direction: column;
}
h1 {
  min-height: 13mm;
  margin-bottom: 1mm;
  font-size: 30pt;
}
h1[data-long='true'] {
  min-height: 0;
  margin-top: 1mm;
  font-size: 16pt;
}
.about {
  display: flex;
  gap: 4mm;
  margin-bottom: 1mm;
  font-size: 9pt;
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
  margin-top: auto;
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
  grid-column: 1 / -1;
  align-items: center;
  padding: 2mm 6mm 2mm 3mm;
  border: 1pt solid;
  border-radius: 2mm;
}
.health b {
  width: 49mm;
  font-size: 12pt;
  letter-spacing: 0.06em;
  text-transform: uppercase;
}
header :deep(.tick-box) {
  width: 6mm;
  height: 6mm;
  margin-right: 1.5mm;
  font-size: 15pt;
  line-height: 5mm;
}
</style>
