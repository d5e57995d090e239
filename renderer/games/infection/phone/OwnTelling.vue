<script setup lang="ts">
import { useLocalStorage } from '@vueuse/core'
import { computed, ref } from 'vue'
import type { OwnSurvivor } from '@shared/games/infection/phone/side'
import type { Infection } from '@shared/games/infection/types'
import { usePhone } from '@renderer/kit/use-phone'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import TextField from '@renderer/ui/fields/TextField.vue'

const props = defineProps<{ telling: NonNullable<OwnSurvivor['telling']> }>()
const { play, newId } = usePhone<Infection>()

const text = useLocalStorage(`${props.telling.who}/telling`, '', { writeDefaults: false })
// What was typed before a reload stays chosen.
const secretId = ref(text.value ? null : (props.telling.secrets[0]?.id ?? null))
const secret = computed(() => props.telling.secrets.find(({ id }) => id === secretId.value))
const cost = ref<'isolated' | 'weapon'>('isolated')
const costs = computed(() => [
  { value: 'isolated' as const, label: 'Become isolated' },
  ...(props.telling.weapon
    ? [{ value: 'weapon' as const, label: `Lose ${props.telling.weapon}` }]
    : []),
])

async function tell() {
  const told = secret.value
    ? { secretId: secret.value.id, text: '' }
    : { secretId: newId(), text: text.value.trim() }
  if (
    await play('Tell a secret', {
      type: 'reveal',
      who: props.telling.who,
      telling: { ...told, cost: cost.value },
    })
  ) {
    text.value = ''
  }
}
</script>

<template>
  <details>
    <summary>Tell a secret, and leave the Fight</summary>
    <div class="stack">
      <ChoiceGroup
        v-if="telling.secrets.length"
        :model-value="secret?.id ?? null"
        label="Which secret? The whole table will see it."
        :options="[
          ...telling.secrets.map(({ id, text: label }) => ({ value: id, label })),
          { value: null, label: 'Another' },
        ]"
        @update:model-value="secretId = $event"
      />
      <TextField
        v-if="!secret"
        v-model="text"
        label="The secret, if the table should see it"
        :rows="2"
        :maxlength="2000"
      />
      <ChoiceGroup v-model="cost" label="It costs a Revelation slot, and you" :options="costs" />
      <AppButton variant="primary" large @click="tell">Tell it and leave</AppButton>
    </div>
  </details>
</template>
