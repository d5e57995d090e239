<script setup lang="ts">
import { Undo2 } from '@lucide/vue'
import { computed } from 'vue'
import { purchaseOffers } from '@shared/games/project-z/hold-out/offers'
import { suppliesText } from '@shared/games/project-z/hold-out/spending'
import { shownNumber } from '@shared/games/project-z/roster/team'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import AppMenu from '@renderer/ui/controls/AppMenu.vue'
import MiniatureName from '../parts/MiniatureName.vue'
import { useAfterGame } from './use-after-game'

const { game, team, books, rulings, isLatest, enter, takeBack } = useAfterGame()
const offers = computed(() =>
  isLatest.value ? purchaseOffers(team.value, books.value, rulings.value) : [],
)
/** The entries made after this game. Those that follow no game are shown with the team's last. */
const made = computed(() =>
  books.value.entries.filter(({ gameId }) => (gameId ?? books.value.lastGameId) === game.value.id),
)
const byHand = [
  { label: 'Add 1 Supply by hand', run: () => enter({ type: 'supplies', by: 1 }) },
  { label: 'Take 1 Supply away by hand', run: () => enter({ type: 'supplies', by: -1 }) },
]
</script>

<template>
  <AppPanel title="4. Spend" aria-label="Spend">
    <template v-if="isLatest" #actions>
      <b class="display big-number" role="status">{{ suppliesText(books.supplies) }}</b>
      <AppMenu label="Correct the Supplies" :items="byHand" />
    </template>
    <p v-if="!isLatest" class="soft small">
      The team has played since, so it spends after its last game.
    </p>
    <p v-else-if="!offers.length" class="soft small">
      Nobody needs replacing or treating. Supplies keep, and can buy a further card at set-up.
    </p>
    <div
      v-for="{ unit, miniature, label, command, objection, price } in offers"
      :key="`${miniature.number} ${label}`"
      class="line row"
    >
      <MiniatureName class="grow" v-bind="{ team, unit, miniature }" />
      <AppButton
        :label="`${label} for #${shownNumber(miniature)}: ${suppliesText(price)}`"
        :disabled="!!objection"
        @click="enter(command)"
      >
        {{ label }}: {{ price }}
      </AppButton>
    </div>
    <ul v-if="made.length" aria-label="Done after this game">
      <li v-for="{ entry, text, cost } in made" :key="entry.id" class="line row small">
        <span class="grow">
          {{ text }}
          <span v-if="cost > 0" class="soft">({{ suppliesText(cost) }})</span>
        </span>
        <AppButton
          variant="quiet"
          :icon="Undo2"
          :label="`Take back: ${text}`"
          @click="takeBack(entry.id)"
        />
      </li>
    </ul>
  </AppPanel>
</template>

<style scoped>
.line > .grow {
  flex-basis: 8rem;
}
.line {
  justify-content: end;
  padding-top: var(--space-1);
  border-top: 1px solid var(--line);
}
</style>
