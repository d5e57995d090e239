<script setup lang="ts">
import { useTimeout } from '@vueuse/core'
import { computed, ref } from 'vue'
import { matchesInPlay, playersOf } from '@shared/campaign/campaign'
import { viewOf } from '@shared/campaign/view'
import type { Entrant } from '@shared/core/ledger'
import { useOpenCampaign } from '../../kit/use-campaign'
import AppButton from '../../ui/controls/AppButton.vue'
import AppPortrait from '../../ui/portrait/AppPortrait.vue'

const props = defineProps<{ entrants: Entrant[] }>()
const { campaign, game } = useOpenCampaign()

const playerNames = computed(
  () => new Map(playersOf(campaign.value).map(({ id, name }) => [id, name])),
)

const MAX_SHOWN = 12
const showsAll = ref(false)
/** A long list shows only the entrants in play or, with no match in play, those who can play on. */
const shown = computed(() => {
  const { entrants } = props
  if (showsAll.value) return game.entrants(viewOf(campaign.value))
  if (entrants.length <= MAX_SHOWN) return entrants
  const cast = matchesInPlay(campaign.value).flatMap(({ state }) => game.ledger?.cast(state) ?? [])
  const ids = new Set(cast.flat().map(({ id }) => id))
  const able = entrants.filter(({ isOut }) => !isOut)
  const inPlay = able.filter(({ characters }) => characters.some(({ id }) => ids.has(id)))
  return ([inPlay, able].find(({ length }) => length) ?? entrants).slice(-MAX_SHOWN)
})

/** Under the standings only the first teams are in view, so the others' faces are drawn a moment later. */
const FACES_AT_ONCE = game.isCooperative ? Infinity : 3
const drawsAllFaces = useTimeout(100)

/** A team is shown by its first character who is still there. */
function faceOf(entrant: Entrant) {
  const { id, photo } = entrant.characters.find(({ isLost }) => !isLost) ?? entrant
  return { id, photo: photo ?? entrant.photo }
}

/** A dot for each character who can play on, and a cross for each who is lost. */
function figures({ characters }: Entrant): string {
  const lost = characters.filter(({ isLost }) => isLost).length
  return '•'.repeat(characters.length - lost) + '×'.repeat(lost)
}
</script>

<template>
  <ul :aria-label="game.words.roster">
    <li v-for="(entrant, index) in shown" :key="entrant.id" :data-out="entrant.isOut">
      <AppPortrait
        v-if="drawsAllFaces || index < FACES_AT_ONCE"
        v-bind="faceOf(entrant)"
        class="face"
        is-close
      />
      <span v-else class="face" />
      <span class="who">
        <b class="truncate" dir="auto">{{ entrant.name }}</b>
        <span class="player soft small truncate" dir="auto">
          {{ playerNames.get(entrant.playerId ?? '') }}
        </span>
      </span>
      <span class="how small">
        <span v-if="entrant.characters.length > 1" class="figures" aria-hidden="true">
          {{ figures(entrant) }}
        </span>
        {{ entrant.status }}
      </span>
    </li>
  </ul>
  <AppButton
    v-if="!showsAll && entrants.length > MAX_SHOWN"
    variant="quiet"
    @click="showsAll = true"
  >
    Show all
  </AppButton>
</template>

<style scoped>
li {
  display: flex;
  align-items: center;
  gap: var(--space-3);
  padding-block: var(--space-2);
  border-top: 1px solid var(--line);
}
:deep(.face) {
  flex: none;
  width: 2.5rem;
  height: 2.5rem;
}
[data-out='true'] {
  --portrait-backdrop: #a39c8b;
}
.who {
  display: flex;
  flex: 3;
  align-items: baseline;
  gap: var(--space-2);
  min-width: 0;
}
.player {
  flex: none;
  max-width: 40%;
}
.how {
  flex: 2;
  min-width: 0;
  text-align: end;
}
[data-out='true'] b {
  color: var(--ink-soft);
  text-decoration: line-through;
}
.figures {
  display: block;
  color: var(--accent);
  font-size: 1.25rem;
  font-weight: 700;
  line-height: 0.8;
  overflow-wrap: anywhere;
}
</style>
