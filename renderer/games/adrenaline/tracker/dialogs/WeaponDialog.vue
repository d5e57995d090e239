<script setup lang="ts">
import type { WeaponId } from '@shared/games/adrenaline/data/weapons'
import AppDialog from '@renderer/ui/AppDialog.vue'
import WeaponChoices from '../../steps/WeaponChoices.vue'

defineEmits<{ take: [weapon: WeaponId]; close: [] }>()
</script>

<template>
  <AppDialog title="Which weapon?" width="wide" @close="$emit('close')">
    <WeaponChoices @take="$emit('take', $event)" />
  </AppDialog>
</template>
