<script setup lang="ts">
import { plural } from '@shared/core/words'
import { STAMPS } from '@shared/games/infection/match/words/fates'
import { deedsOf, type Life } from '@shared/games/infection/roster/lives'
import RuledSheet from '@renderer/ui/paper/RuledSheet.vue'
import { dateOnly } from '@renderer/ui/times'
import MugShot from '../parts/MugShot.vue'
import RubberStamp from '../parts/RubberStamp.vue'
import PaperHead from './PaperHead.vue'

defineProps<{ life: Life }>()
</script>

<template>
  <RuledSheet>
    <PaperHead
      class="head"
      :title="life.name"
      :about="life.fate === 'died' ? 'Casualty notice' : 'Survivor’s record'"
    />
    <div class="who">
      <div class="picture">
        <MugShot class="face" :face="life" />
        <RubberStamp class="fate" :is-harm="life.fate === 'died'">
          {{ STAMPS[life.fate] }}
        </RubberStamp>
      </div>
      <div class="grow stack">
        <p v-if="life.concept" class="concept display" dir="auto">{{ life.concept }}</p>
        <p class="note display" dir="auto">{{ life.note }}</p>
        <p v-if="life.epitaph" class="epitaph marker-pen" dir="auto">{{ life.epitaph }}</p>
      </div>
    </div>
    <div v-for="part in life.parts" :key="part.match.id" class="part keep-together">
      <div class="grow">
        <h2 dir="auto">{{ part.match.title }}</h2>
        <p class="eyebrow">
          {{ dateOnly(part.match.startedAt) }} · {{ plural(part.kills, 'kill') }}
        </p>
        <p dir="auto">{{ deedsOf(part).join(' ') }}</p>
      </div>
      <p class="outcome marker-pen" :data-fate="part.fate">{{ part.cause || STAMPS[part.fate] }}</p>
    </div>
  </RuledSheet>
</template>

<style scoped>
.head {
  font-size: 14pt;
}
.who {
  display: flex;
  align-items: center;
  gap: 12mm;
  margin: 6mm 0 12mm 2mm;
}
.picture {
  position: relative;
}
.face {
  width: 76mm;
  height: 80mm;
  border: 1.5pt solid;
  rotate: -2deg;
}
.fate {
  position: absolute;
  inset: auto -6mm -5mm auto;
  font-size: 34pt;
}
.concept {
  font-size: 24pt;
}
.note {
  font-size: 14pt;
  letter-spacing: 0.05em;
  text-transform: uppercase;
}
.epitaph {
  font-size: 22pt;
  rotate: -2deg;
}
.epitaph,
[data-fate='died'] {
  color: var(--blood);
}
.part {
  display: flex;
  gap: 6mm;
  padding-block: 2.5mm;
  border-top: 0.75pt solid;
}
h2 {
  margin: 0;
  font-weight: 800;
}
.outcome {
  max-width: 50mm;
  font-size: 13pt;
  text-align: end;
}
</style>
