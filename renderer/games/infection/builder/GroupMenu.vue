<script setup lang="ts">
import { ClipboardCopy, Library, Printer, Users } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { GROUP_KIND, type SavedGroup } from '@shared/games/infection/collection'
import { groupMarkdown } from '@shared/games/infection/roster/markdown'
import { copyOf } from '@shared/games/infection/roster/sheet'
import { copyText } from '@renderer/kit/copy-and-save'
import ItemDialog from '@renderer/kit/ItemDialog.vue'
import { newId, openPrint } from '@renderer/kit/use-campaign'
import { useCollection } from '@renderer/kit/use-collection'
import AppMenu from '@renderer/ui/controls/AppMenu.vue'
import GroupEditor from '../collection/GroupEditor.vue'
import { useGroup } from './use-group'

const { campaign, members, alive, playerOf, editRoster } = useGroup()
const groups = useCollection(GROUP_KIND).own
const saving = shallowRef<SavedGroup>()

function save() {
  saving.value = {
    id: newId(),
    name: campaign.value.title,
    sheets: alive.value.map((one) => copyOf(one, newId)),
  }
}

const items = computed(() => {
  const disabled = !alive.value.length
  return [
    {
      label: 'Print everyone’s sheets',
      icon: Printer,
      disabled,
      run: () => openPrint({ parts: ['characters'] }),
    },
    {
      label: 'Copy as Markdown',
      icon: ClipboardCopy,
      disabled: !members.value.length,
      run: () => copyText(groupMarkdown(campaign.value.title, members.value, playerOf)),
    },
    { label: 'Save the group to the collection', icon: Library, disabled, run: save },
    ...groups.value.map(({ name, sheets }) => ({
      label: `Add ${name}, from the collection`,
      icon: Users,
      run: () =>
        editRoster({ type: 'add-group', name, sheets: sheets.map((one) => copyOf(one, newId)) }),
    })),
  ]
})
</script>

<template>
  <AppMenu :items="items">Group</AppMenu>
  <ItemDialog
    v-if="saving"
    :kind="GROUP_KIND"
    :item="saving"
    :editor="GroupEditor"
    @close="saving = undefined"
  />
</template>
