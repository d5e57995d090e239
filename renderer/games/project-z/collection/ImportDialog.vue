<script setup lang="ts">
import { computed, ref } from 'vue'
import { plural } from '@shared/core/words'
import { CARD_KIND } from '@shared/games/project-z/collection'
import { COLUMNS, type Role } from '@shared/games/project-z/files/headings'
import { importSteps, planImport } from '@shared/games/project-z/files/import-plan'
import { readCards } from '@shared/games/project-z/files/spreadsheet'
import { headingProblem, holdsCards, tableOf } from '@shared/games/project-z/files/table'
import SheetDialog from '@renderer/kit/sheets/SheetDialog.vue'
import { useSheet } from '@renderer/kit/sheets/use-sheet'
import { newId } from '@renderer/kit/use-campaign'
import { useCollection } from '@renderer/kit/use-collection'
import AppNotice from '@renderer/ui/AppNotice.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import ImportPreview from './ImportPreview.vue'

const ROLES: { value: Role; label: string }[] = [
  { value: 'unused', label: 'Not used' },
  ...COLUMNS.map((column) => ({ value: column, label: column })),
  { value: 'tick', label: 'A ticked trait' },
]

const emit = defineEmits<{ close: [] }>()
const { own, put } = useCollection(CARD_KIND)
const sheet = useSheet<Role>('pasted cards')
const { source, choices } = sheet
const tables = computed(() =>
  source.value?.ok ? source.value.grids.map((grid) => tableOf(grid, choices.value)) : [],
)
const held = computed(() => tables.value.filter(holdsCards))
const cards = computed(() =>
  source.value?.ok ? readCards(source.value, choices.value) : source.value,
)
const plan = computed(() => (cards.value?.ok ? planImport(cards.value, own.value, newId) : []))
const changing = computed(() => plan.value.filter(({ status }) => status !== 'unchanged'))
const steps = computed(() => importSteps(changing.value))
const isSaving = ref(false)

/** If a step fails, the preview is left showing the cards that are still to come. */
async function confirm() {
  if (isSaving.value) return
  isSaving.value = true
  try {
    for (const step of steps.value) if (!(await put(step))) return
    sheet.discard()
    emit('close')
  } finally {
    isSaving.value = false
  }
}
</script>

<template>
  <SheetDialog
    title="Import cards"
    :hint="`Columns, in any order: ${COLUMNS.join(', ')}.`"
    :sheet="sheet"
    :tables="tables"
    :roles="ROLES"
    :needs-matching="!held.length || held.some(headingProblem)"
    :reading="cards"
    @close="emit('close')"
  >
    <AppNotice v-if="steps.length > 1">
      This much text is saved in {{ steps.length }} steps, each with its own undo.
    </AppNotice>
    <ImportPreview v-if="cards?.ok" :plan="plan" :changing="changing" />
    <template #actions>
      <AppButton variant="primary" :disabled="!changing.length" @click="confirm">
        {{ changing.length ? `Import ${plural(changing.length, 'card')}` : 'Nothing to import' }}
      </AppButton>
    </template>
  </SheetDialog>
</template>
