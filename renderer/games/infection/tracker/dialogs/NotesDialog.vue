<script setup lang="ts">
import { Pencil, Trash2 } from '@lucide/vue'
import { Jot } from '@shared/games/infection/match/state'
import { newId } from '@renderer/kit/use-campaign'
import { halfFilled, useDraft } from '@renderer/kit/use-draft'
import AppDialog from '@renderer/ui/AppDialog.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import AppTag from '@renderer/ui/controls/AppTag.vue'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import TextField from '@renderer/ui/fields/TextField.vue'
import PrivatePart from '../../parts/PrivatePart.vue'
import { useJourney } from '../use-journey'

const { state, play, close } = useJourney()
const { value: jot, discard } = useDraft<Jot>(
  'jot',
  { id: newId(), text: '', forRecap: false },
  halfFilled(Jot),
)

async function save() {
  const text = jot.value.text.trim()
  if (!text || !(await play({ type: 'jot', jot: { ...jot.value, text } }))) return
  discard()
  close()
}
</script>

<template>
  <AppDialog title="Jot a note" @close="close">
    <TextField
      v-model="jot.text"
      label="Note"
      :rows="3"
      :maxlength="2000"
      autofocus
      @keydown.enter.exact.prevent="save"
    />
    <CheckField
      v-model="jot.forRecap"
      label="Put it in the recap"
      hint="Otherwise only you see it"
    />
    <PrivatePart v-if="state.jots.length" what="earlier notes">
      <div v-for="(one, index) in state.jots.toReversed()" :key="one.id" class="row">
        <p class="grow small" dir="auto">{{ one.text }}</p>
        <AppTag v-if="one.forRecap">In the recap</AppTag>
        <AppButton
          variant="quiet"
          :icon="Pencil"
          :label="`Change note ${index + 1}`"
          :disabled="!!jot.text"
          @click="jot = { ...one }"
        />
        <AppButton
          variant="quiet"
          :icon="Trash2"
          :label="`Rub out note ${index + 1}`"
          @click="play({ type: 'erase-jot', id: one.id })"
        />
      </div>
    </PrivatePart>
    <template #actions>
      <AppButton variant="primary" :disabled="!jot.text.trim()" @click="save">Keep it</AppButton>
    </template>
  </AppDialog>
</template>
