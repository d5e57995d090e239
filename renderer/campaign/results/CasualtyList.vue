<script setup lang="ts">
import { computed } from 'vue'
import type { Character } from '@shared/core/ledger'
import { listed } from '@shared/core/words'
import CheckField from '../../ui/fields/CheckField.vue'

const props = defineProps<{ characters: Character[] }>()
/** The casualties of every side. */
const all = defineModel<string[]>({ required: true })
const own = computed(() => props.characters.filter(({ id }) => all.value.includes(id)))

function tick(id: string, isCasualty: boolean) {
  const others = all.value.filter((other) => other !== id)
  all.value = isCasualty ? [...others, id] : others
}
</script>

<template>
  <details>
    <summary class="small">Casualties: {{ listed(own.map(({ name }) => name)) || 'none' }}</summary>
    <div class="characters">
      <CheckField
        v-for="{ id, name } in characters"
        :key="id"
        :label="name"
        :model-value="all.includes(id)"
        @update:model-value="tick(id, $event)"
      />
    </div>
  </details>
</template>

<style scoped>
summary {
  padding-block: var(--space-3);
  color: var(--ink-soft);
  cursor: pointer;
}
.characters {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(12rem, 1fr));
  column-gap: var(--space-3);
}
</style>
