<script setup lang="ts">
import { FileDown } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { copyName, SCENARIO_KIND } from '@shared/games/project-z/collection'
import {
  findNamesake,
  readScenarioFile,
  SCENARIO_BYTES,
  writeScenarioFile,
} from '@shared/games/project-z/files/scenario-file'
import type { Scenario } from '@shared/games/project-z/scenarios/scenario'
import { saveText } from '@renderer/kit/copy-and-save'
import { readPicked } from '@renderer/kit/sheets/picked-file'
import { newId } from '@renderer/kit/use-campaign'
import { useCollection } from '@renderer/kit/use-collection'
import AppDialog from '@renderer/ui/AppDialog.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import AppMenu from '@renderer/ui/controls/AppMenu.vue'
import FileButton from '@renderer/ui/controls/FileButton.vue'
import { showToast } from '@renderer/ui/toast'

const { own, put } = useCollection(SCENARIO_KIND)
const saves = computed(() =>
  own.value.map((scenario) => ({
    label: scenario.name,
    run: () =>
      saveText({ name: scenario.name, extension: 'json', text: writeScenarioFile(scenario) }),
  })),
)

/** An opened scenario that differs from the user's own of that name. */
const clash = shallowRef<{ opened: Scenario; mine: Scenario } | null>(null)

async function settle(scenario: Scenario) {
  if (await put([scenario])) clash.value = null
}

async function open(file: File) {
  const read = await readPicked(file, SCENARIO_BYTES, (bytes) => readScenarioFile(bytes, newId()))
  if (!read.ok) return showToast({ tone: 'bad', title: 'Not opened', text: read.message })
  const known = findNamesake(own.value, read.scenario)
  if (!known) await put([read.scenario])
  else if (known.isSame)
    showToast({ tone: 'good', text: `You already have ${known.scenario.name}.` })
  else clash.value = { opened: read.scenario, mine: known.scenario }
  for (const text of read.warnings) showToast({ tone: 'warn', title: 'Check its letters', text })
}
</script>

<template>
  <FileButton accept=".json" label="Open a scenario file" @pick="open" />
  <AppMenu v-if="own.length" :icon="FileDown" :items="saves">Save as a file</AppMenu>
  <AppDialog v-if="clash" :title="clash.mine.name" @close="clash = null">
    <p>You have a scenario of this name, and the file’s is different.</p>
    <template #actions>
      <AppButton @click="settle({ ...clash.opened, name: copyName(clash.opened.name) })">
        Keep both
      </AppButton>
      <AppButton variant="primary" @click="settle({ ...clash.opened, id: clash.mine.id })">
        Replace mine
      </AppButton>
    </template>
  </AppDialog>
</template>
