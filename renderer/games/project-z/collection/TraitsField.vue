<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, ref } from 'vue'
import { readTrait, takesNumber, TRAIT_NAMES, traitText } from '@shared/games/project-z/data/traits'
import { splitTraits, traitWarning } from '@shared/games/project-z/files/cells'
import AppNotice from '@renderer/ui/AppNotice.vue'
import AppMenu from '@renderer/ui/controls/AppMenu.vue'
import TextField from '@renderer/ui/fields/TextField.vue'

defineProps<{ example: string }>()
const traits = defineModel<string[]>({ required: true })
const typed = ref('')
// The text stays as it was typed, for as long as it still says what the traits are.
const text = computed(() => {
  const listed = traits.value.join(', ')
  return splitTraits(typed.value).join(', ') === listed ? typed.value : listed
})
const read = computed(() => traits.value.map(readTrait))

function type(next: string) {
  typed.value = next
  traits.value = splitTraits(next)
}

const items = TRAIT_NAMES.map((name) => {
  const label = takesNumber(name) ? `${name} (${name === 'Melee' ? 2 : 1})` : name
  return { label, run: () => type([...traits.value, label].join(', ')) }
})
</script>

<template>
  <div class="row field-row">
    <TextField
      class="grow"
      label="Traits"
      :placeholder="example"
      :maxlength="2000"
      :model-value="text"
      @update:model-value="type"
    />
    <AppMenu :icon="Plus" :items="items">Pick a trait</AppMenu>
  </div>
  <ul v-if="read.length" class="small soft">
    <li v-for="trait in read" :key="trait.label">
      <template v-if="trait.name">
        <b>{{ trait.label }}:</b>
        {{ traitText(trait) }}
      </template>
      <AppNotice v-else tone="warn">{{ traitWarning(trait.label) }}</AppNotice>
    </li>
  </ul>
</template>
