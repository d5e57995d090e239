<script setup lang="ts">
import { Pencil, Trash2 } from '@lucide/vue'
import { isSample, type Card } from '@shared/games/project-z/data/card'
import { readTrait, traitText } from '@shared/games/project-z/data/traits'
import AppDialog from '@renderer/ui/AppDialog.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import AppTag from '@renderer/ui/controls/AppTag.vue'
import SourceMark from '@renderer/ui/controls/SourceMark.vue'
import StatStrip from '../parts/StatStrip.vue'

defineProps<{ card: Card }>()
const emit = defineEmits<{ rewrite: []; remove: []; close: [] }>()

function remove() {
  emit('remove')
  emit('close')
}
</script>

<template>
  <AppDialog :title="card.title" @close="emit('close')">
    <p v-if="isSample(card) || card.archetype" class="row">
      <SourceMark v-if="isSample(card)" source="sample" />
      <AppTag v-if="card.archetype" tone="accent">Archetype</AppTag>
    </p>
    <StatStrip :card="card" />
    <p v-for="(trait, index) in card.traits" :key="index" class="small">
      <b>{{ trait }}.</b>
      {{ traitText(readTrait(trait)) }}
    </p>
    <p v-if="card.notes" class="soft small as-typed">{{ card.notes }}</p>
    <div class="row">
      <AppButton :icon="Pencil" @click="emit('rewrite')">Edit the card</AppButton>
      <AppButton variant="danger" :icon="Trash2" @click="remove">Remove from the team</AppButton>
    </div>
  </AppDialog>
</template>
