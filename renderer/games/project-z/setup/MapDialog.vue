<script setup lang="ts">
import { RotateCcw } from '@lucide/vue'
import { isEqual } from '@shared/core/is-equal'
import AppDialog from '@renderer/ui/AppDialog.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import MapEditor from '../map/MapEditor.vue'
import { useSetup } from './use-setup'

const emit = defineEmits<{ close: [] }>()
const { base, scenario } = useSetup()
</script>

<template>
  <AppDialog title="Map and Loot" width="full" @close="emit('close')">
    <MapEditor v-model="scenario">
      <AppButton
        :icon="RotateCcw"
        :disabled="isEqual(scenario.layout, base.layout)"
        @click="scenario = base"
      >
        Reset
      </AppButton>
    </MapEditor>
    <template #actions>
      <AppButton variant="primary" @click="emit('close')">Done</AppButton>
    </template>
  </AppDialog>
</template>
