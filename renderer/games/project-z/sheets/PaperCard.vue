<script setup lang="ts">
import { plural } from '@shared/core/words'
import { isSample } from '@shared/games/project-z/data/card'
import { FACTIONS } from '@shared/games/project-z/data/factions'
import RuledLines from '@renderer/ui/paper/RuledLines.vue'
import StatStrip from '../parts/StatStrip.vue'
import type { CardFace } from './card-faces'
import PaperPortrait from './PaperPortrait.vue'

/** With no face it is blank, for pencil. */
defineProps<{ face: CardFace | null }>()
</script>

<template>
  <article class="paper-card">
    <template v-if="face">
      <h2 :data-long="face.card.title.length > 80">
        <bdi>{{ face.card.title }}</bdi>
      </h2>
      <p class="kind">
        {{ FACTIONS[face.card.faction].short }} ·
        <template v-if="face.part > 1">continued, part {{ face.part }}</template>
        <template v-else>
          {{ face.card.archetype ? 'Archetype' : 'Common' }} ·
          {{ plural(face.card.miniatures, 'miniature') }}
        </template>
      </p>
      <div
        v-if="face.portraits.length"
        class="portraits"
        :style="{ '--portrait': `${face.portraitMm}mm` }"
      >
        <PaperPortrait
          v-for="portrait in face.portraits"
          :key="portrait.number"
          v-bind="portrait"
        />
      </div>
      <StatStrip v-if="face.part === 1" :card="face.card" />
      <div class="text" :data-roomy="face.isRoomy">
        <p v-for="({ lead, text }, index) in face.paragraphs" :key="index">
          <b>{{ lead }}</b>
          {{ text }}
        </p>
        <RuledLines :most="9" />
      </div>
      <p class="kind one-line">
        <b class="grow truncate">
          <bdi>{{ face.team }}</bdi>
        </b>
        <span v-if="isSample(face.card)">Sample card, not official</span>
      </p>
    </template>
    <template v-else>
      <span class="write-in" />
      <p class="kind">Title, faction and miniatures</p>
      <StatStrip :card="null" />
      <span v-for="line in 7" :key="line" class="write-in" />
    </template>
  </article>
</template>

<style scoped>
.paper-card {
  display: flex;
  flex-direction: column;
  gap: 1mm;
  width: 63mm;
  padding: 3mm;
  outline: 0.25pt solid var(--line);
  font-size: 7pt;
  line-height: 3.2mm;
  overflow-wrap: anywhere;
}
.paper-card h2 {
  margin: 0;
  font-size: 13pt;
  line-height: 5mm;
}
.paper-card h2[data-long='true'] {
  font-size: 8pt;
  line-height: 3mm;
}
.kind {
  font-size: 6.5pt;
  white-space: nowrap;
}
.paper-card .stats {
  border-color: #000;
}
.paper-card .stats > :deep(div) {
  padding: 0.7mm 0;
}
.paper-card .stats :deep(dd) {
  font-size: 15pt;
}
.portraits {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 1mm;
}
.text {
  display: flex;
  flex: 1;
  flex-direction: column;
}
.text[data-roomy='true'] {
  font-size: 9pt;
  line-height: 4.4mm;
}
</style>
