<script setup lang="ts">
import { plural } from '@shared/core/words'
import { STAMPS } from '@shared/games/infection/match/words/fates'
import { findName, itemsOf } from '@shared/games/infection/roster/items'
import { deedsOf, type Life } from '@shared/games/infection/roster/lives'
import RuledSheet from '@renderer/ui/paper/RuledSheet.vue'
import { dateOnly } from '@renderer/ui/times'
import MugShot from '../parts/MugShot.vue'
import RubberStamp from '../parts/RubberStamp.vue'
import PaperHead from './PaperHead.vue'

const props = defineProps<{ life: Life }>()
const { sheet, player, kills } = props.life
const record = Object.entries({
  'Played by': player,
  'FA and NFA': `${sheet.fa} and ${sheet.nfa}`,
  'Infected killed': String(kills),
  Carrying: itemsOf(sheet).map(findName).join(', '),
}).filter(([, value]) => value)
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
        <p v-if="sheet.concept" class="concept display" dir="auto">{{ sheet.concept }}</p>
        <dl>
          <div v-for="[term, value] in record" :key="term">
            <dt class="display">{{ term }}</dt>
            <dd class="marker-pen" dir="auto">{{ value }}</dd>
          </div>
        </dl>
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
dl > div {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: 5mm;
  padding-block: 2mm;
  border-bottom: 0.75pt solid;
}
dd {
  min-width: 0;
  font-size: 14pt;
  text-align: end;
}
dt {
  flex: none;
  font-size: 12pt;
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
