<script setup lang="ts">
import { FileDown, Sheet } from '@lucide/vue'
import { ref } from 'vue'
import { CARD_KIND } from '@shared/games/project-z/collection'
import { writeSheet } from '@shared/games/project-z/files/write-sheet'
import { saveText } from '@renderer/kit/copy-and-save'
import { useCollection } from '@renderer/kit/use-collection'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import ImportDialog from './ImportDialog.vue'

const { own } = useCollection(CARD_KIND)
const isImporting = ref(false)
const save = () =>
  saveText({ name: 'Project Z cards', extension: 'csv', text: writeSheet(own.value) })
</script>

<template>
  <AppButton :icon="Sheet" @click="isImporting = true">Import cards</AppButton>
  <AppButton :icon="FileDown" @click="save">
    {{ own.length ? 'Export cards' : 'Save a template' }}
  </AppButton>
  <ImportDialog v-if="isImporting" @close="isImporting = false" />
</template>
