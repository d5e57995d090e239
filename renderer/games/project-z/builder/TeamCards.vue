<script setup lang="ts">
import { Swords } from '@lucide/vue'
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import type { Problem } from '@shared/games/project-z/roster/legality'
import { placesOf, type Team } from '@shared/games/project-z/roster/team'
import type { Rulings } from '@shared/games/project-z/rulings'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { cardRows } from './card-rows'
import CardSign from './CardSign.vue'
import MiniatureMarks from './MiniatureMarks.vue'
import MiniatureTile from './MiniatureTile.vue'
import type { Opened } from './opened'

const { team } = defineProps<{ team: Team; rulings: Rulings; problems: Problem[] }>()
const emit = defineEmits<{ open: [opened: Opened] }>()
const board = useTemplateRef('board')
const { width } = useElementSize(board)
const LEAST_TILE_EMS = 12.4

const layout = computed(() => {
  if (!board.value || !width.value) return null
  const ems = width.value / parseFloat(getComputedStyle(board.value).fontSize)
  const cards = team.units.map((unit) => ({ card: unit, places: placesOf(unit) }))
  return cardRows(cards, Math.max(1, Math.floor(ems / LEAST_TILE_EMS)))
})
</script>

<template>
  <div ref="board" class="team-cards" :style="{ '--columns': layout?.columns }">
    <div v-for="(row, index) in layout?.rows" :key="index" class="cards">
      <div
        v-for="{ card: { id: unitId, card }, places } in row"
        :key="unitId"
        class="card"
        role="group"
        :aria-label="card.title"
        :style="{ '--places': places.length }"
      >
        <div class="head">
          <h2>
            <CardSign
              :card="card"
              :is-narrow="places.length < 3"
              @click="emit('open', { type: 'card', unitId })"
            />
          </h2>
          <AppButton
            v-if="places.length > 1"
            :icon="Swords"
            :label="`Arm all of ${card.title}`"
            @click="emit('open', { type: 'arm-card', unitId, hand: 0 })"
          >
            Arm all
          </AppButton>
        </div>
        <MiniatureTile
          v-for="miniature in places"
          :key="miniature.number"
          v-bind="{ team, card, miniature, rulings }"
          @open="emit('open', $event)"
        >
          <MiniatureMarks v-bind="{ team, miniature, rulings, problems }" />
        </MiniatureTile>
      </div>
    </div>
  </div>
</template>

<style scoped>
.team-cards {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.5em;
}
.cards {
  display: flex;
  gap: 0.4em;
}
/* A short row spreads out by up to a half, to line up with a full one. */
.card {
  display: grid;
  flex: var(--places) 1 0;
  grid-template: auto 1fr / repeat(var(--places), minmax(0, 1fr));
  gap: 0.6em 0.4em;
  min-width: 0;
  max-width: calc(151% * var(--places) / var(--columns));
  margin-top: 1.4em;
  padding: 0 0.25em 0.5em 0.5em;
  border: 2px solid light-dark(#a9a493, #8a8677);
  border-radius: 0.3em;
  background: url('../art/asphalt.svg') light-dark(var(--surface), #2c2c34);
}
.head {
  display: flex;
  grid-column: 1 / -1;
  align-items: center;
  justify-content: space-between;
  gap: 0.5em;
  margin: -1.5em 0.25em 0 0;
}
h2 {
  min-width: 0;
  font-size: 1em;
}
.head > .button {
  padding-inline: var(--space-3);
  border-color: var(--line-strong);
}
</style>
