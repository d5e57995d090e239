<script setup lang="ts">
import { computed } from 'vue'
import { z } from 'zod'
import type { CommandOf } from '@shared/games/infection/match/commands'
import { living } from '@shared/games/infection/match/lookups'
import { useDraft } from '@renderer/kit/use-draft'
import AppDialog from '@renderer/ui/AppDialog.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import { useJourney } from '../use-journey'

const props = defineProps<{ command: CommandOf<'arrive'> }>()
const { state, submit, close } = useJourney()
const isolated = computed(() => living(state.value).filter((one) => one.isolated))
const { value: madeIt, discard } = useDraft<Record<string, boolean>>(
  'arrival',
  {},
  z.record(z.string(), z.boolean()),
  { dependsOn: 'match' },
)

async function arrive() {
  const ids = isolated.value.map(({ id }) => id).filter((id) => madeIt.value[id])
  await submit({ ...props.command, madeIt: ids })
  discard()
  close()
}
</script>

<template>
  <AppDialog title="Did they make it?" @close="close">
    <p class="soft">Anyone who did not stays isolated, and neither rests nor is rescued.</p>
    <CheckField
      v-for="{ id, label } in isolated"
      :key="id"
      :model-value="!!madeIt[id]"
      :label="`${label} made it`"
      @update:model-value="madeIt[id] = $event"
    />
    <template #actions>
      <AppButton variant="primary" autofocus @click="arrive">Arrive</AppButton>
    </template>
  </AppDialog>
</template>
