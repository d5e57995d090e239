<script setup lang="ts">
import { FileDown } from '@lucide/vue'
import { computed } from 'vue'
import { SCENARIO_KIND } from '@shared/games/project-z/collection'
import {
  readScenarioFile,
  SCENARIO_BYTES,
  writeScenarioFile,
} from '@shared/games/project-z/files/scenario-file'
import { saveText } from '@renderer/kit/copy-and-save'
import { newId } from '@renderer/kit/use-campaign'
import { useCollection } from '@renderer/kit/use-collection'
import AppMenu from '@renderer/ui/controls/AppMenu.vue'
import FileButton from '@renderer/ui/controls/FileButton.vue'
import { showToast } from '@renderer/ui/toast'
import { readPicked } from './picked-file'

const { own, put } = useCollection(SCENARIO_KIND)
const saves = computed(() =>
  own.value.map((scenario) => ({
    label: scenario.name,
    run: () =>
      saveText({ name: scenario.name, extension: 'json', text: writeScenarioFile(scenario) }),
  })),
)

async function open(file: File) {
  const read = await readPicked(file, SCENARIO_BYTES, (bytes) => readScenarioFile(bytes, newId()))
  if (!read.ok) return showToast({ tone: 'bad', title: 'Not opened', text: read.message })
  await put([read.scenario])
  for (const text of read.warnings) showToast({ tone: 'warn', title: 'Check its letters', text })
}
</script>

<template>
  <FileButton accept=".json" label="Open a scenario file" @pick="open" />
  <AppMenu v-if="own.length" :icon="FileDown" :items="saves">Save as a file</AppMenu>
</template>
