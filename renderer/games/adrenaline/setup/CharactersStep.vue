<script setup lang="ts">
import { Shuffle, Undo2 } from '@lucide/vue'
import { CHARACTERS } from '@shared/games/adrenaline/data/characters'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import AppTag from '@renderer/ui/controls/AppTag.vue'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import CharacterCard from '../builder/CharacterCard.vue'
import EnteredSeat from './EnteredSeat.vue'
import { useSetup } from './use-setup'

const wizard = useSetup()
const { choices } = wizard
const METHODS = [
  { value: 'draft', label: 'Draft on screen' },
  { value: 'random', label: 'Deal at random' },
  { value: 'table', label: 'Enter what was dealt' },
] as const
</script>

<template>
  <div class="stack">
    <div class="row">
      <h2 class="prompt grow" aria-live="polite">{{ wizard.prompt }}</h2>
      <AppButton
        v-if="choices.method === 'draft' && choices.picks.length"
        :icon="Undo2"
        @click="choices.picks.pop()"
      >
        Take back a pick
      </AppButton>
      <AppButton v-if="choices.method !== 'table'" :icon="Shuffle" @click="wizard.dealAgain">
        Deal again
      </AppButton>
      <ChoiceGroup
        v-model="choices.method"
        label="How characters are chosen"
        hide-label
        :options="METHODS"
      />
    </div>
    <div v-if="choices.method === 'table'" class="cards">
      <EnteredSeat
        v-for="(player, seat) in wizard.players"
        :key="player.id"
        :player="player.name"
        :seat="seat"
      />
    </div>
    <div v-else class="cards">
      <CharacterCard
        v-for="card in wizard.dealt"
        :key="card.character"
        :character="card.character"
        :photo="wizard.faceOn(card.character)"
        :own-weapons="choices.options.dlc ? [card.slot] : []"
      >
        <p v-if="wizard.holderOf(card.character)" class="owner truncate display">
          {{ wizard.holderOf(card.character)?.name }}
        </p>
        <AppButton
          v-else-if="wizard.picker"
          class="pick"
          :label="`Pick ${CHARACTERS[card.character].name}`"
          @click="wizard.pick(wizard.picker.id, card.character)"
        >
          Pick
        </AppButton>
        <p v-else class="owner"><AppTag>out of the game</AppTag></p>
      </CharacterCard>
    </div>
    <p v-if="wizard.picker" class="soft small">
      {{
        choices.options.dlc
          ? 'Each card shows one of its two own weapons; the other is out of the game.'
          : ''
      }}
      If you start now, those who have not picked are dealt one at random.
    </p>
  </div>
</template>

<style scoped>
.prompt {
  min-width: 12rem;
  color: var(--accent);
  font-size: var(--text-xl);
}
.cards {
  /* Players pick by what the cards say, so more of the text is shown here. */
  --card-lines: 4;
  --figure: 6.5rem;

  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(max(17rem, 30%), 100%), 1fr));
  gap: var(--space-3);
}
.pick {
  width: 100%;
}
.owner {
  font-size: var(--text-xl);
  line-height: var(--target);
}
</style>
