<script setup lang="ts">
import {
  Archive,
  Copy,
  Flag,
  FolderOpen,
  History,
  Merge,
  Pencil,
  Route,
  Send,
  Settings2,
  Sheet,
  TriangleAlert,
} from '@lucide/vue'
import { computed, defineAsyncComponent, ref } from 'vue'
import { problemsOf } from '@shared/campaign/ledger/problems'
import { request } from '../../client/bridge'
import { offerJoin } from '../../client/joining'
import { showOpened } from '../../client/opening'
import { useShellStore } from '../../client/stores'
import { useOpenCampaign } from '../../kit/use-campaign'
import AppMenu from '../../ui/controls/AppMenu.vue'
import { useKeys } from '../../ui/input/keys'
import BackupsDialog from '../BackupsDialog.vue'
import EndDialog from './EndDialog.vue'
import LengthDialog from './LengthDialog.vue'
import ProblemsDialog from './problems/ProblemsDialog.vue'
import RenameDialog from './RenameDialog.vue'

const ImportResultsDialog = defineAsyncComponent(
  () => import('../results/import/ImportResultsDialog.vue'),
)

const { campaign, dispatch } = useOpenCampaign()
const shell = useShellStore()
const isRenaming = ref(false)
const showsBackups = ref(false)
const showsLength = ref(false)
const isImporting = ref(false)
const isEnding = ref(false)
const showsProblems = ref(false)

const items = computed(() => [
  { label: 'Length…', icon: Route, run: () => (showsLength.value = true) },
  campaign.value.ended
    ? { label: 'Go on after all', icon: Flag, run: () => dispatch({ type: 'end', ended: false }) }
    : { label: 'End it here…', icon: Flag, run: () => (isEnding.value = true) },
  ...(problemsOf(campaign.value).some(({ stands }) => stands)
    ? [{ label: 'Left to stand…', icon: TriangleAlert, run: () => (showsProblems.value = true) }]
    : []),
  { label: 'Rename…', icon: Pencil, run: () => (isRenaming.value = true) },
  { label: 'Import results…', icon: Sheet, run: () => (isImporting.value = true) },
  { label: 'Send a copy…', icon: Send, run: () => (shell.overlay = { name: 'send' }) },
  { label: 'Bring in another copy…', icon: Merge, run: () => offerJoin({ type: 'any' }) },
  { label: 'Duplicate', icon: Copy, run: () => showOpened(request('duplicate')) },
  {
    label: campaign.value.archived ? 'Bring back from the archive' : 'Archive',
    icon: Archive,
    run: () => dispatch({ type: 'archive', archived: !campaign.value.archived }),
  },
  { label: 'Show its file', icon: FolderOpen, run: () => request('reveal', { which: 'campaign' }) },
  { label: 'Backups…', icon: History, run: () => (showsBackups.value = true) },
])
useKeys(() => items.value.map(({ label, run }) => ({ keys: [], does: `Campaign: ${label}`, run })))
</script>

<template>
  <AppMenu :icon="Settings2" :items="items">Campaign</AppMenu>
  <!-- The menu is in the banner, whose colours and labels a dialog must not take on. -->
  <Teleport to="body">
    <EndDialog v-if="isEnding" @close="isEnding = false" />
    <ImportResultsDialog v-if="isImporting" @close="isImporting = false" />
    <LengthDialog v-if="showsLength" @close="showsLength = false" />
    <BackupsDialog v-if="showsBackups" which="campaign" @close="showsBackups = false" />
    <ProblemsDialog v-if="showsProblems" stands @close="showsProblems = false" />
    <RenameDialog v-if="isRenaming" @close="isRenaming = false" />
  </Teleport>
</template>
