<script setup lang="ts">
import { computed, ref } from 'vue'
import { plural } from '@shared/core/words'
import { CARD_KIND } from '@shared/games/project-z/collection'
import { COLUMNS } from '@shared/games/project-z/files/headings'
import { importSteps, planImport } from '@shared/games/project-z/files/import-plan'
import { SHEET_BYTES } from '@shared/games/project-z/files/sheet-source'
import { ENCODINGS } from '@shared/games/project-z/files/text'
import { newId } from '@renderer/kit/use-campaign'
import { useCollection } from '@renderer/kit/use-collection'
import AppDialog from '@renderer/ui/AppDialog.vue'
import AppNotice from '@renderer/ui/AppNotice.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import FileButton from '@renderer/ui/controls/FileButton.vue'
import SelectField from '@renderer/ui/fields/SelectField.vue'
import TextField from '@renderer/ui/fields/TextField.vue'
import ImportColumns from './ImportColumns.vue'
import ImportPreview from './ImportPreview.vue'
import { useSheet } from './use-sheet'

const ENCODING_OPTIONS = Object.entries(ENCODINGS).map(([value, label]) => ({ value, label }))

const emit = defineEmits<{ close: [] }>()
const { own, put } = useCollection(CARD_KIND)
const { pasted, fileName, encoding, hasEncoding, source, choices, sheet, ...actions } = useSheet()
const plan = computed(() => (sheet.value?.ok ? planImport(sheet.value, own.value, newId) : []))
const changing = computed(() => plan.value.filter(({ status }) => status !== 'unchanged'))
const steps = computed(() => importSteps(changing.value))
const isSaving = ref(false)

/** If a step fails, the preview is left showing the cards that are still to come. */
async function confirm() {
  if (isSaving.value) return
  isSaving.value = true
  try {
    for (const cards of steps.value) if (!(await put(cards))) return
    actions.discard()
    emit('close')
  } finally {
    isSaving.value = false
  }
}
</script>

<template>
  <AppDialog title="Import cards" width="wide" @close="emit('close')">
    <div class="row">
      <FileButton
        accept=".xlsx,.xlsm,.csv,.tsv,.txt"
        label="Choose a CSV or Excel file"
        @pick="actions.pick"
      />
      <bdi class="grow soft breakable">{{ fileName }}</bdi>
      <SelectField
        v-if="hasEncoding"
        label="Encoding"
        hide-label
        :options="ENCODING_OPTIONS"
        :model-value="encoding"
        @update:model-value="actions.chooseEncoding"
      />
    </div>
    <TextField
      label="Or paste cells from a spreadsheet, headings included"
      :hint="source ? undefined : `Columns, in any order: ${COLUMNS.join(', ')}.`"
      :rows="2"
      :maxlength="SHEET_BYTES + 1"
      :model-value="pasted"
      @update:model-value="actions.paste"
    />
    <AppNotice v-if="sheet && !sheet.ok" tone="bad" role="alert">
      {{ sheet.message }} Nothing has been imported.
    </AppNotice>
    <ImportColumns
      v-if="source?.ok"
      :grids="source.grids"
      :choices="choices"
      @choose="actions.chooseRole"
    />
    <template v-if="sheet?.ok">
      <AppNotice v-for="(warning, index) in sheet.warnings" :key="index" tone="warn">
        {{ warning }}
      </AppNotice>
      <AppNotice v-if="steps.length > 1">
        This much text is saved in {{ steps.length }} steps, each with its own undo.
      </AppNotice>
      <ImportPreview :plan="plan" :changing="changing" />
    </template>
    <template #actions>
      <AppButton variant="primary" :disabled="!changing.length" @click="confirm">
        {{ changing.length ? `Import ${plural(changing.length, 'card')}` : 'Nothing to import' }}
      </AppButton>
    </template>
  </AppDialog>
</template>
