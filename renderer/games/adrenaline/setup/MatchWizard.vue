<script setup lang="ts">
import { listed } from '@shared/core/words'
import AddPlayerForm from '@renderer/kit/AddPlayerForm.vue'
import AppNotice from '@renderer/ui/AppNotice.vue'
import WizardFrame from '@renderer/ui/WizardFrame.vue'
import CharactersStep from './CharactersStep.vue'
import MatchOptions from './MatchOptions.vue'
import SeatingList from './SeatingList.vue'
import TableStep from './TableStep.vue'
import { useDraftDisplay } from './use-draft-display'
import { provideSetup, STEPS } from './use-setup'

const wizard = provideSetup()
useDraftDisplay(wizard)
</script>

<template>
  <WizardFrame
    v-model:step="wizard.choices.step"
    title="Set up a match"
    :note="wizard.roundNote"
    :steps="STEPS"
    start-label="Start the match"
    :problem="wizard.problem"
    @start="wizard.begin"
  >
    <AppNotice v-if="wizard.busy.length" class="busy" tone="warn" role="status">
      {{ listed(wizard.busy.map(({ name }) => name)) }}
      {{ wizard.busy.length > 1 ? 'are' : 'is' }} still in a match that is not finished.
    </AppNotice>
    <div v-if="wizard.choices.step === 'players'" class="players">
      <SeatingList
        v-model="wizard.roster"
        :starter-id="wizard.players[0]?.id"
        @update:starter-id="wizard.choices.starterId = $event ?? null"
      >
        <AddPlayerForm />
      </SeatingList>
      <MatchOptions />
    </div>
    <CharactersStep v-else-if="wizard.choices.step === 'characters'" />
    <TableStep v-else />
  </WizardFrame>
</template>

<style scoped>
.players {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(27rem, 100%), 1fr));
  align-items: start;
  gap: var(--space-4);
}
.busy {
  margin-bottom: var(--space-3);
}
</style>
