<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { byId } from '@shared/core/by-id'
import { CARD_KIND } from '@shared/games/project-z/collection'
import { blankCard, isSample, type Card } from '@shared/games/project-z/data/card'
import type { TeamEdit } from '@shared/games/project-z/roster/commands'
import { fielded } from '@shared/games/project-z/roster/fielding'
import type { Problem } from '@shared/games/project-z/roster/legality'
import { teamLine } from '@shared/games/project-z/roster/summary'
import type { Team } from '@shared/games/project-z/roster/team'
import { leavingWith } from '@shared/games/project-z/roster/updates'
import type { Rulings } from '@shared/games/project-z/rulings'
import ItemDialog from '@renderer/kit/ItemDialog.vue'
import { newId } from '@renderer/kit/use-campaign'
import { useCollection } from '@renderer/kit/use-collection'
import { showToast } from '@renderer/ui/toast'
import CardEditor from '../collection/CardEditor.vue'
import ArmDialog from './ArmDialog.vue'
import CardDialog from './CardDialog.vue'
import CardShelf from './CardShelf.vue'
import DetailsDialog from './DetailsDialog.vue'
import MiniatureDialog from './MiniatureDialog.vue'
import type { Opened } from './opened'

/** Whichever of a team's editors is open. The slot adds fields to the team's details. */
const props = defineProps<{
  team: Team
  rulings: Rulings
  problems: Problem[]
  save: (edit: TeamEdit, teamId: string) => unknown
}>()
const opened = defineModel<Opened | null>({ required: true })
const close = () => (opened.value = null)
// An edit names its team, because a text field may save after the user has switched teams.
const edit = (change: TeamEdit) => props.save(change, props.team.id)
const add = (card: Card) => edit({ type: 'add-card', unitId: newId(), card })
const unit = computed(
  () => opened.value?.type === 'card' && byId(props.team.units, opened.value.unitId),
)

const cards = useCollection(CARD_KIND).own
const writing = shallowRef<{ card: Card; saved(card: Card): void } | null>(null)
const writeNew = () =>
  (writing.value = { card: blankCard(newId(), props.team.faction), saved: add })

/** A sample is never changed: editing one makes a card of the user's own. */
function rewrite(old: Card) {
  const card = isSample(old) ? { ...old, id: newId() } : (byId(cards.value, old.id) ?? old)
  writing.value = { card, saved: (card) => update(old, card) }
}

/** Saves a changed card, and warns if the team loses miniatures because the card now has fewer. */
async function update(old: Card, card: Card) {
  const going = leavingWith(props.team, old.id, card)
  if ((await edit({ type: 'update-card', cardId: old.id, card })) === false || !going) return
  showToast({
    tone: 'warn',
    text: `The card has fewer miniatures now, so the team loses ${going}.`,
  })
}
</script>

<template>
  <CardShelf
    v-if="opened?.type === 'shelf'"
    :faction="team.faction"
    :totals="teamLine(fielded(team, rulings))"
    @add="add"
    @write="writeNew"
    @close="close"
  />
  <DetailsDialog v-else-if="opened?.type === 'details'" :team="team" :edit="edit" @close="close">
    <slot />
  </DetailsDialog>
  <MiniatureDialog
    v-else-if="opened?.type === 'miniature'"
    v-bind="{ team, rulings, problems, edit }"
    :first="opened.number"
    @close="close"
  />
  <ArmDialog
    v-else-if="opened?.type === 'arm' || opened?.type === 'arm-card'"
    v-bind="{ team, edit }"
    :whom="opened"
    @close="close"
  />
  <CardDialog
    v-else-if="unit"
    :card="unit.card"
    @rewrite="rewrite(unit.card)"
    @remove="edit({ type: 'remove-card', unitId: unit.id })"
    @close="close"
  />
  <ItemDialog
    v-if="writing"
    :kind="CARD_KIND"
    :item="writing.card"
    :editor="CardEditor"
    width="wide"
    @saved="writing?.saved($event)"
    @close="writing = null"
  />
</template>
