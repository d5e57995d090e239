<script setup lang="ts">
import { computed } from 'vue'
import { byId } from '@shared/core/by-id'
import type { Telling } from '@shared/games/infection/match/commands'
import type { RevelationOffer } from '@shared/games/infection/match/offers/revelation'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import TextField from '@renderer/ui/fields/TextField.vue'
import { isOnPhone } from './on-phone'

/** The secret and the cost of a Revelation. The laptop only numbers the secrets, as others can see it. */
const props = defineProps<{ offer: RevelationOffer }>()
const secretId = defineModel<string | null>('secretId', { required: true })
const text = defineModel<string>('text', { required: true })
const cost = defineModel<Telling['cost']>('cost', { required: true })
const onPhone = isOnPhone()
/** Undefined too if the chosen secret has just been rubbed out on a phone. */
const secret = computed(() => byId(props.offer.secrets, secretId.value))
const options = computed(() => [
  ...props.offer.secrets.map((one, index) => ({
    value: one.id,
    label: onPhone ? one.text : `Written secret ${index + 1}`,
  })),
  { value: null, label: 'Another' },
])

defineExpose({
  /** The telling as it is entered. A secret that was never written takes `newId`. */
  telling: (newId: string): Telling => ({
    secretId: secret.value?.id ?? newId,
    text: secret.value ? '' : text.value.trim(),
    cost: cost.value,
  }),
})
</script>

<template>
  <p class="soft small">
    Tell it straight out, or play it as a flashback. Then say how you get away.
  </p>
  <ChoiceGroup
    v-if="offer.secrets.length"
    :model-value="secret?.id ?? null"
    label="Which secret? The whole table will see it."
    :options="options"
    @update:model-value="secretId = $event"
  />
  <slot v-if="secret" :secret="secret" />
  <TextField
    v-else
    v-model="text"
    label="The secret, if the display and the recap should have it"
    :rows="onPhone ? 2 : undefined"
    :maxlength="2000"
  />
  <ChoiceGroup v-model="cost" label="The price, besides a Revelation slot" :options="offer.costs" />
</template>
