<script setup lang="ts">
import { h } from 'vue'
import type { ProjectZ } from '@shared/games/project-z/types'
import { useMeasured } from '@renderer/kit/paper/fit'
import type { SheetProps } from '@renderer/kit/paper/sheet-props'
import { cardFaces, type CardFace } from './card-faces'
import { crewOf } from './crew'
import { paperTeams } from './paper-teams'
import PaperCard from './PaperCard.vue'

const ACROSS = 4
const DOWN = 2
const WIDTH = 63
const HEIGHT = 88
const MARK = 3
const A_PAGE = ACROSS * DOWN

const props = defineProps<SheetProps<ProjectZ>>()
const { teams, rulings, faces: dieFaces } = paperTeams(props)

const pages = useMeasured((measure) => {
  const spareOn = (face: CardFace) => HEIGHT - measure(h(PaperCard, { face }))
  const filled = teams.flatMap((team) =>
    team.units.flatMap((unit) =>
      cardFaces(
        { card: unit.card, team: team.name },
        crewOf(team, unit, rulings),
        dieFaces,
        spareOn,
      ),
    ),
  )
  // The last page is made up with blank cards.
  return Array.from({ length: Math.ceil(filled.length / A_PAGE) || 1 }, (_, page) =>
    Array.from({ length: A_PAGE }, (_, place) => filled[page * A_PAGE + place] ?? null),
  )
})

const right = ACROSS * WIDTH
const bottom = DOWN * HEIGHT
const cuts = (count: number, size: number) =>
  Array.from({ length: count + 1 }, (_, cut) => cut * size)
const marks = [
  ...cuts(ACROSS, WIDTH).map((x) => `M${x} -1V-${MARK}M${x} ${bottom + 1}V${bottom + MARK}`),
  ...cuts(DOWN, HEIGHT).map((y) => `M-1 ${y}H-${MARK}M${right + 1} ${y}H${right + MARK}`),
].join('')
</script>

<template>
  <section v-for="(page, index) in pages" :key="index" class="sheet landscape">
    <div class="card-page">
      <svg
        :viewBox="`-${MARK} -${MARK} ${right + 2 * MARK} ${bottom + 2 * MARK}`"
        aria-hidden="true"
      >
        <path :d="marks" stroke="#000" stroke-width="0.2" />
      </svg>
      <PaperCard v-for="(face, place) in page" :key="place" :face="face" />
    </div>
  </section>
</template>

<style scoped>
.card-page {
  position: relative;
  display: grid;
  grid-template: repeat(2, 88mm) / repeat(4, 63mm);
  width: 258mm;
  margin-inline: auto;
  padding: 3mm;
  break-inside: avoid;
}
.card-page > svg {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
}
</style>
