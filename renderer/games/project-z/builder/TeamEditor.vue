<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { byId } from '@shared/core/by-id'
import type { OfType } from '@shared/core/fields'
import { CARD_KIND } from '@shared/games/project-z/collection'
import { blankCard, isSample, type Card } from '@shared/games/project-z/data/card'
import { FACTIONS, rulesOf } from '@shared/games/project-z/data/factions'
import type { TeamEdit } from '@shared/games/project-z/roster/commands'
import { fielded } from '@shared/games/project-z/roster/fielding'
import { fieldingProblems, isLegal } from '@shared/games/project-z/roster/legality'
import { teamLine } from '@shared/games/project-z/roster/summary'
import { SURVIVAL_CARDS, type Team } from '@shared/games/project-z/roster/team'
import { leavingWith } from '@shared/games/project-z/roster/updates'
import type { Rulings } from '@shared/games/project-z/rulings'
import ItemDialog from '@renderer/kit/ItemDialog.vue'
import { newId } from '@renderer/kit/use-campaign'
import { useCollection } from '@renderer/kit/use-collection'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppTag from '@renderer/ui/controls/AppTag.vue'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import { bound, optionsOf } from '@renderer/ui/fields/fields'
import SelectField from '@renderer/ui/fields/SelectField.vue'
import TextField from '@renderer/ui/fields/TextField.vue'
import { showToast } from '@renderer/ui/toast'
import CardEditor from '../collection/CardEditor.vue'
import ProblemList from '../parts/ProblemList.vue'
import CardShelf from './CardShelf.vue'
import SurvivalPile from './SurvivalPile.vue'
import UnitPanel from './UnitPanel.vue'
import UpdateOffers from './UpdateOffers.vue'

const props = defineProps<{
  team: Team
  rulings: Rulings
  /** Saves an edit. The edited field keeps showing its new value until the returned promise settles. */
  save: (edit: TeamEdit, teamId: string) => unknown
}>()
// An edit names its team, because a text field may save after the user has switched teams.
const edit = (change: TeamEdit) => props.save(change, props.team.id)
const describe = (changes: OfType<TeamEdit, 'describe'>['changes']) =>
  edit({ type: 'describe', changes })
const add = (card: Card) => edit({ type: 'add-card', unitId: newId(), card })

const cards = useCollection(CARD_KIND).own
const problems = computed(() => fieldingProblems(props.team, props.rulings))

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
  <div class="team-editor">
    <div class="stack">
      <div class="row head field-row">
        <TextField
          class="grow"
          label="Team name"
          lazy
          :of="team.id"
          required
          v-bind="bound(team.name, (name) => describe({ name }))"
        />
        <SelectField
          label="Faction"
          :options="optionsOf(FACTIONS)"
          v-bind="bound(team.faction, (faction) => describe({ faction }))"
        />
        <slot />
      </div>
      <p class="row" role="status">
        <span class="display totals">{{ teamLine(fielded(team, rulings)) }}</span>
        <AppTag v-if="isLegal(team, rulings)" tone="good">legal</AppTag>
      </p>
      <ProblemList :problems="problems" />
      <slot name="notices" />
      <UpdateOffers :team="team" @edit="edit" />
      <UnitPanel
        v-for="unit in team.units"
        :key="unit.id"
        :team="team"
        :unit="unit"
        :rulings="rulings"
        :problems="problems"
        :edit="edit"
        @rewrite="rewrite(unit.card)"
      />
      <AppPanel :title="`Survival cards: ${team.survival.length} of ${SURVIVAL_CARDS}`">
        <template #actions>
          <CheckField
            :label="team.survival.length ? 'The rest are dealt at the table' : 'Dealt at the table'"
            v-bind="bound(team.dealt, (dealt) => describe({ dealt }))"
          />
        </template>
        <SurvivalPile
          label="Survival card"
          :of="team.id"
          :cards="team.survival"
          @add="edit({ type: 'add-survival', bearer: null, card: $event })"
          @remove="edit({ type: 'remove-survival', bearer: null, slot: $event })"
        />
      </AppPanel>
      <AppPanel title="Faction rules">
        <ul class="small">
          <li v-for="{ title, text } in rulesOf(team.faction)" :key="title">
            <b>{{ title }}:</b>
            {{ text }}
          </li>
        </ul>
      </AppPanel>
      <TextField
        label="Team notes"
        hint="Everyone can read these. They are printed on the team’s roster."
        lazy
        :of="team.id"
        :rows="2"
        v-bind="bound(team.notes, (notes) => describe({ notes }))"
      />
    </div>
    <CardShelf :faction="team.faction" @add="add" @write="writeNew" />
    <ItemDialog
      v-if="writing"
      :kind="CARD_KIND"
      :item="writing.card"
      :editor="CardEditor"
      width="wide"
      @saved="writing?.saved($event)"
      @close="writing = null"
    />
  </div>
</template>

<style scoped>
.team-editor {
  display: grid;
  grid-template-columns: minmax(0, 1fr) clamp(15rem, 24%, 20rem);
  align-items: start;
  gap: var(--space-4);
}
.head > :deep(.field) {
  flex: 1 1 9rem;
}
.totals {
  font-size: var(--text-l);
}
@media (max-width: 900px) {
  .team-editor {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
