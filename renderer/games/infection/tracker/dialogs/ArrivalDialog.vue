<script setup lang="ts">
import { z } from 'zod'
import { useDraft } from '@renderer/kit/use-draft'
import AppDialog from '@renderer/ui/AppDialog.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import { useJourney } from '../use-journey'

const props = defineProps<{ isolated: string[]; onward: string | null }>()
const { state, submit, name, close } = useJourney()
const { value: madeIt, discard } = useDraft<Record<string, boolean>>(
  'arrival',
  {},
  z.record(z.string(), z.boolean()),
  { dependsOn: 'match' },
)

async function arrive() {
  const { stage } = state.value
  const ids = props.isolated.filter((id) => madeIt.value[id])
  await submit({ type: 'arrive', stage, onward: props.onward, madeIt: ids })
  discard()
  close()
}
</script>

<template>
  <AppDialog title="Did they make it?" @close="close">
    <p class="soft">Anyone who did not stays isolated, and neither rests nor is rescued.</p>
    <CheckField
      v-for="id in isolated"
      :key="id"
      :model-value="!!madeIt[id]"
      :label="`${name(id)} made it`"
      @update:model-value="madeIt[id] = $event"
    />
    <template #actions>
      <AppButton variant="primary" autofocus @click="arrive">Arrive</AppButton>
    </template>
  </AppDialog>
</template>
