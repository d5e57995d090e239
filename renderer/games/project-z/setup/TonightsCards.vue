<script setup lang="ts">
import { computed } from 'vue'
import { plural } from '@shared/core/words'
import { cardPrice } from '@shared/games/project-z/hold-out/earnings'
import { unpaidCards } from '@shared/games/project-z/hold-out/edge'
import { suppliesText } from '@shared/games/project-z/hold-out/spending'
import { fielded } from '@shared/games/project-z/roster/fielding'
import { teamLine } from '@shared/games/project-z/roster/summary'
import { placesOf, shownNumber, type Unit } from '@shared/games/project-z/roster/team'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import { bound } from '@renderer/ui/fields/fields'
import { useEntries } from '../parts/use-entries'
import { useSetup } from './use-setup'

/** Which of its cards one team fields, and what Hold Out gives it. */
const props = defineProps<{ index: number }>()
const { draft, rulings, seats, offers, goToAfterGame } = useSetup()
const enter = useEntries()
const seat = computed(() => seats.value[props.index]!)
const underdog = computed(() => offers.value.underdogs[props.index])
const fitOn = ({ id }: Unit) =>
  fielded(seat.value.team, rulings.value, [id]).units[0]?.miniatures.length ?? 0

/** Two cards of one title are told apart by their miniatures' numbers. */
function labelOf({ card, miniatures }: Unit): string {
  const alike = seat.value.team.units.filter((unit) => unit.card.title === card.title)
  if (alike.length === 1) return card.title
  return `${card.title} (${placesOf({ miniatures })
    .map((one) => `#${shownNumber(one)}`)
    .join(', ')})`
}

function hintOf(unit: Unit): string {
  const { miniatures, grit } = unit.card
  const fit = fitOn(unit)
  if (!fit) return 'Nobody fit'
  return `${fit < miniatures ? `${fit} of ` : ''}${plural(miniatures, 'miniature')} · ${grit} Grit`
}

function pick(id: string, isFielded: boolean) {
  const others = seat.value.unitIds.filter((other) => other !== id)
  draft.value.cards[seat.value.team.id] = isFielded ? [...others, id] : others
}
</script>

<template>
  <AppPanel class="lineup" :aria-label="`Cards of ${seat.label}`">
    <div class="row">
      <h2 class="grow truncate">
        <bdi>{{ seat.label }}</bdi>
      </h2>
      <b v-if="seat.team.units.length">
        {{ seat.unitIds.length }} of {{ plural(seat.due, 'card') }}
      </b>
    </div>
    <p class="soft small">{{ teamLine(seat.tonight) }}</p>
    <CheckField
      v-for="unit in seat.team.units"
      :key="unit.id"
      :label="labelOf(unit)"
      :hint="hintOf(unit)"
      :disabled="!fitOn(unit)"
      v-bind="bound(seat.unitIds.includes(unit.id), (isFielded) => pick(unit.id, isFielded))"
    />
    <div v-for="{ id, card } in unpaidCards(seat, rulings)" :key="id" class="row edge small">
      <p class="grow">
        {{ card.title }} costs {{ suppliesText(cardPrice(card, rulings)) }}, and the team has
        {{ seat.books.supplies > 0 ? seat.books.supplies : 'none' }}.
      </p>
      <AppButton
        :label="`Pay for ${card.title}`"
        :disabled="cardPrice(card, rulings) > Math.max(0, seat.books.supplies)"
        @click="enter(seat.team.id, { type: 'buy-card', unitId: id })"
      >
        Pay
      </AppButton>
    </div>
    <p v-if="underdog?.grit" class="edge small" role="status">
      <b class="display big-number">+{{ underdog.grit }} Grit</b>
      as the underdog, with an edge {{ underdog.behind }} below the best.
      <span v-if="underdog.edge.why" class="soft">It has {{ underdog.edge.why }}.</span>
    </p>
    <AppButton
      v-if="underdog && seat.books.lastGameId"
      @click="goToAfterGame(seat.books.lastGameId)"
    >
      Fates, advances and Supplies
    </AppButton>
  </AppPanel>
</template>

<style scoped>
.lineup {
  gap: var(--space-1);
}
.edge {
  padding-block: var(--space-2);
  border-top: 1px solid var(--line);
}
</style>
