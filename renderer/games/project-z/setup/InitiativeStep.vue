<script setup lang="ts">
import { ArrowUp, Dices } from '@lucide/vue'
import { ref } from 'vue'
import { ordinal, plural } from '@shared/core/words'
import { rollOrder } from '@shared/games/project-z/match/offers/seating'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { useSetup } from './use-setup'

const { draft, rulings, seats } = useSetup()
const rolled = ref<Record<string, number>>({})
const teamIds = () => seats.value.map(({ team }) => team.id)

function roll() {
  const { order, hits } = rollOrder(teamIds(), rulings.value, Math.random)
  rolled.value = hits
  draft.value.order = order
}

function promote(place: number) {
  const ids = teamIds()
  ids.splice(place - 1, 0, ...ids.splice(place, 1))
  draft.value.order = ids
  rolled.value = {}
}
</script>

<template>
  <AppPanel title="Who won the initiative?" class="initiative">
    <template #actions>
      <AppButton :icon="Dices" @click="roll">Roll for us</AppButton>
    </template>
    <p class="soft small">
      Each player rolls 5 Combat dice. Most hits picks a side first; ties re-roll.
    </p>
    <ol class="stack" aria-label="Order of initiative">
      <li v-for="({ team, label, player }, place) in seats" :key="team.id" class="row">
        <span class="display">{{ ordinal(place + 1) }}</span>
        <span class="grow">
          <b>
            <bdi>{{ label }}</bdi>
          </b>
          <bdi class="soft">{{ player?.name }}</bdi>
        </span>
        <span v-if="team.id in rolled">{{ plural(rolled[team.id] ?? 0, 'hit') }}</span>
        <AppButton v-if="place" :icon="ArrowUp" :label="`Move up ${label}`" @click="promote(place)">
          Move up
        </AppButton>
      </li>
    </ol>
  </AppPanel>
</template>

<style scoped>
.initiative {
  max-width: 42rem;
  margin-inline: auto;
}
.initiative li {
  min-height: 3.75rem;
  padding-inline: var(--space-3);
  border-radius: var(--radius);
  background: var(--raised);
}
.initiative li .display {
  width: 3rem;
  color: var(--accent);
  font-size: var(--text-xl);
}
.initiative li .soft {
  margin-left: var(--space-2);
}
</style>
