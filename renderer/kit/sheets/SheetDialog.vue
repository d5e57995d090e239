<script setup lang="ts" generic="Role extends string">
import type { Refused } from '@shared/core/outcome'
import { SHEET_BYTES } from '@shared/sheets/sheet-source'
import type { Table } from '@shared/sheets/table'
import { ENCODINGS } from '@shared/sheets/text'
import AppDialog from '../../ui/AppDialog.vue'
import AppNotice from '../../ui/AppNotice.vue'
import FileButton from '../../ui/controls/FileButton.vue'
import SelectField from '../../ui/fields/SelectField.vue'
import TextField from '../../ui/fields/TextField.vue'
import MatchColumns from './MatchColumns.vue'
import type { Sheet } from './use-sheet'

const ENCODING_OPTIONS = Object.entries(ENCODINGS).map(([value, label]) => ({ value, label }))

/** The frame of an import: the file or paste, its columns, and what stops it or needs a look. */
const props = defineProps<{
  title: string
  /** What a sheet should hold. It is shown until there is one. */
  hint: string
  sheet: Sheet<Role>
  tables: Table<Role>[]
  roles: { value: Role; label: string }[]
  needsMatching: boolean
  reading: { ok: true; warnings: string[] } | Refused | null
}>()
const emit = defineEmits<{ close: [] }>()
const { pasted, fileName, encoding, hasEncoding, source } = props.sheet
</script>

<template>
  <AppDialog :title="title" width="wide" @close="emit('close')">
    <div class="row">
      <FileButton
        accept=".xlsx,.xlsm,.csv,.tsv,.txt"
        label="Choose a CSV or Excel file"
        @pick="sheet.pick"
      />
      <bdi class="grow soft breakable">{{ fileName }}</bdi>
      <SelectField
        v-if="hasEncoding"
        label="Encoding"
        hide-label
        :options="ENCODING_OPTIONS"
        :model-value="encoding"
        @update:model-value="sheet.chooseEncoding"
      />
    </div>
    <TextField
      label="Or paste cells from a spreadsheet, headings included"
      :hint="source ? undefined : hint"
      :rows="2"
      :maxlength="SHEET_BYTES + 1"
      :model-value="pasted"
      @update:model-value="sheet.paste"
    />
    <AppNotice v-if="reading && !reading.ok" tone="bad" role="alert">
      {{ reading.message }} Nothing has been imported.
    </AppNotice>
    <MatchColumns
      v-if="source?.ok"
      :tables="tables"
      :roles="roles"
      :needs-matching="needsMatching"
      @choose="sheet.chooseRole"
    />
    <slot name="questions" />
    <AppNotice v-if="reading?.ok && reading.warnings.length" tone="warn">
      <p v-for="(warning, index) in reading.warnings" :key="index">{{ warning }}</p>
    </AppNotice>
    <slot />
    <template #actions><slot name="actions" /></template>
  </AppDialog>
</template>
