<script setup lang="ts">
import { matchRulings } from '@shared/core/rulings'
import { listed } from '@shared/core/words'
import { RULINGS } from '@shared/games/adrenaline/rulings'
import AppNotice from '@renderer/ui/AppNotice.vue'
import RulingsForm from '@renderer/ui/fields/RulingsForm.vue'
import WizardFrame from '@renderer/ui/WizardFrame.vue'
import CharactersStep from './CharactersStep.vue'
import OptionsStep from './OptionsStep.vue'
import PlayersStep from './PlayersStep.vue'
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
    <PlayersStep v-if="wizard.choices.step === 'players'" />
    <OptionsStep v-else-if="wizard.choices.step === 'match'" />
    <CharactersStep v-else-if="wizard.choices.step === 'characters'" />
    <RulingsForm
      v-else-if="wizard.choices.step === 'rulings'"
      v-model="wizard.rulings"
      :rulings="matchRulings(RULINGS)"
    />
    <TableStep v-else />
  </WizardFrame>
</template>

<style scoped>
.busy {
  margin-bottom: var(--space-3);
}
</style>
