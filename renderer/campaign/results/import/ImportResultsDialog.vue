<script setup lang="ts">
import { computed } from 'vue'
import { importInWords } from '@shared/campaign/ledger/import-rules'
import { plural } from '@shared/core/words'
import { columnsOf, headingsOf, type Role } from '@shared/results/headings'
import { router } from '../../../client/router'
import SheetDialog from '../../../kit/sheets/SheetDialog.vue'
import { useOpenCampaign } from '../../../kit/use-campaign'
import AppButton from '../../../ui/controls/AppButton.vue'
import ChoiceGroup from '../../../ui/fields/ChoiceGroup.vue'
import ImportedGames from './ImportedGames.vue'
import NearNames from './NearNames.vue'
import { useImport } from './use-import'

const emit = defineEmits<{ close: [] }>()
const { game, dispatch } = useOpenCampaign()
const { sheet, tables, needsMatching, questions, isAsking, answers, people, plan, setSame } =
  useImport()
const { match, matches } = game.words
const headings = headingsOf(game)
const roles: { value: Role; label: string }[] = [
  { value: 'unused', label: 'Not used' },
  { value: 'named', label: 'Their results' },
  ...columnsOf(game).map((value) => ({ value, label: headings[value] })),
]
const last = game.isCooperative ? headings.result : headings.score
const hint = `A row for each player in each ${match}, under ${headings.game}, Date, Player and ${last}. Or a row for each ${match}, with its Date and a column for each player.`

const command = computed(() => (plan.value?.ok ? plan.value.command : null))
const adds = computed(() => command.value && importInWords(command.value, game))
const label = computed(() => {
  if (!adds.value) return isAsking.value ? 'Answer to go on' : 'Nothing to import'
  const count = command.value?.matches.length
  return count ? `Import ${plural(count, match, matches)}` : 'Import'
})

async function confirm() {
  if (!command.value || !(await dispatch(command.value))) return
  sheet.discard()
  emit('close')
  // A campaign that had no players is showing Players, and now has standings to show.
  await router.replace({ query: {} })
}
</script>

<template>
  <SheetDialog
    title="Import results"
    :hint="hint"
    :sheet="sheet"
    :tables="tables"
    :roles="roles"
    :needs-matching="needsMatching"
    :reading="plan"
    @close="emit('close')"
  >
    <template #questions>
      <ChoiceGroup
        v-for="{ id, text, options } in questions"
        :key="id"
        :label="text"
        :options="options"
        :model-value="answers[id]"
        @update:model-value="answers = { ...answers, [id]: $event }"
      />
      <NearNames :people="people" @choose="setSame" />
    </template>
    <ImportedGames v-if="plan?.ok" :plan="plan" :adds="adds ?? ''" />
    <template #actions>
      <AppButton variant="primary" :disabled="!adds" @click="confirm">{{ label }}</AppButton>
    </template>
  </SheetDialog>
</template>
