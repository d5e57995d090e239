<script setup lang="ts">
import { Wrench } from '@lucide/vue'
import { computed } from 'vue'
import { total } from '@shared/core/total'
import { RANGE_NAMES, RANGES, type Range } from '@shared/games/infection/data/weapons'
import type { PublicView } from '@shared/games/infection/match/views'
import { steady } from '@renderer/ui/steady'
import FitBox from './FitBox.vue'
import FoeCard from './FoeCard.vue'
import SurvivorCard from './SurvivorCard.vue'

const props = defineProps<{
  view: PublicView
  fight: NonNullable<PublicView['fight']>
  tappable?: boolean
  /** The smallest text, in rem. */
  least: number
}>()
const emit = defineEmits<{ survivor: [id: string]; infected: [] }>()
const foes = computed(() => props.fight.foes.filter(({ tokens }) => tokens))
const survivors = steady(() => props.view.survivors)
const survivorsAt = (range: Range | null) => survivors.value.filter((one) => one.range === range)
/** The Survivors who are at no range: everyone until it is set, and then those not in the Fight. */
const aside = computed(() => survivorsAt(null).toSorted((a, b) => Number(a.dead) - Number(b.dead)))

/** A crowded range gets more columns of Survivors, and takes the width from the empty ranges. */
const columnsAt = (range: Range) => Math.min(3, Math.ceil(survivorsAt(range).length / 3))
const widths = computed(() => [
  8,
  ...RANGES.map((range) => columnsAt(range) * 10.5 || (gearAt(range).length ? 6.5 : 4.8)),
])
const gridTemplateColumns = computed(() =>
  widths.value.map((width) => `minmax(0, ${width}fr)`).join(' '),
)
const gearAt = (range: Range) => props.fight.equipment.filter((piece) => piece.range === range)

function conditionOf({ kind, spent, soaked }: (typeof props.fight.equipment)[number]): string {
  if (spent) return kind === 'obstacle' ? ' (−1 HA now)' : ' (wrecked)'
  return soaked ? ' (dented)' : ''
}
</script>

<template>
  <FitBox :of="view" :across="total(widths)" :least="least" :most="1.7">
    <div class="bands" :style="{ gridTemplateColumns }">
      <section class="band infected" aria-label="Infected">
        <p class="band-name display">
          Infected
          <span>HA {{ fight.ha }}</span>
        </p>
        <FoeCard
          v-for="foe in foes"
          :key="foe.id"
          :foe="foe"
          :active="fight.active === foe.id"
          :small="foes.length > 2"
          :tappable="tappable"
          @click="emit('infected')"
        />
      </section>
      <section
        v-for="range in RANGES"
        :key="range"
        class="band"
        :data-range="range"
        :aria-label="RANGE_NAMES[range]"
      >
        <p class="band-name display">{{ RANGE_NAMES[range] }}</p>
        <div class="columns" :style="{ '--columns': columnsAt(range) || 1 }">
          <SurvivorCard
            v-for="one in survivorsAt(range)"
            :key="one.id"
            :survivor="one"
            :boxes="view.boxes.length"
            :active="fight.active === one.id"
            :tappable="tappable"
            @click="emit('survivor', one.id)"
          />
        </div>
        <p v-for="piece in gearAt(range)" :key="piece.id" class="gear" :data-spent="piece.spent">
          <Wrench aria-hidden="true" />
          <bdi>{{ piece.name }}{{ conditionOf(piece) }}</bdi>
        </p>
        <svg class="front" viewBox="0 0 10 100" preserveAspectRatio="none" aria-hidden="true">
          <path d="M0 0Q16 50 0 100" />
        </svg>
      </section>
      <div v-if="aside.length" class="aside">
        <SurvivorCard
          v-for="one in aside"
          :key="one.id"
          :detail="fight.placed || one.dead || one.absent ? 'brief' : undefined"
          :survivor="one"
          :boxes="view.boxes.length"
          :tappable="tappable"
          @click="emit('survivor', one.id)"
        />
      </div>
    </div>
  </FitBox>
</template>

<style scoped>
.bands {
  display: grid;
  grid-template-rows: 1fr auto;
  overflow: clip;
  border: 1px solid var(--line);
  border-radius: var(--radius-l);
  background: var(--surface);
}
.band {
  position: relative;
  display: flex;
  flex-direction: column;
  gap: 0.4em;
  padding: 0.5em 0.3em 0.5em 0.9em;
  background: color-mix(in srgb, var(--bad) var(--heat, 0%), var(--surface));
  --behind: color-mix(in srgb, var(--bad) calc(var(--heat, 0%) + 4%), var(--surface));
}
.columns {
  display: grid;
  grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  gap: 0.4em;
}
.infected {
  --heat: 12%;
  padding-left: 0.5em;
}
[data-range='close'] {
  --heat: 8%;
}
[data-range='near'] {
  --heat: 4%;
}
.front {
  position: absolute;
  inset: 0;
  width: 0.7em;
  height: 100%;
  fill: var(--behind);
  stroke: var(--line-strong);
  stroke-dasharray: 4 5;
}
.front path {
  vector-effect: non-scaling-stroke;
}
.band-name {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  column-gap: 0.4em;
  color: var(--ink-soft);
  font-size: 1.15em;
  letter-spacing: 0.08em;
  text-transform: uppercase;
  white-space: nowrap;
}
.infected .band-name {
  color: var(--bad);
  letter-spacing: 0.03em;
}
.gear {
  display: flex;
  flex-wrap: wrap;
  column-gap: 0.3em;
  color: var(--ink-soft);
  font-size: 0.8em;
  font-weight: 600;
  overflow-wrap: anywhere;
}
.gear:nth-of-type(2) {
  margin-top: auto;
}
.gear svg {
  width: 1.2em;
  height: 1.4em;
}
.aside {
  position: relative;
  background: var(--surface);
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: repeat(auto-fill, minmax(8.5em, 1fr));
  gap: 0.4em;
  padding: 0.5em;
  border-top: 1px solid var(--line);
}
</style>
