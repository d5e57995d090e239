<script setup lang="ts">
import { capitalised } from '@shared/core/words'
import { GAMES } from '@shared/games/list'
import { useCollectionStore } from '../client/stores'

defineProps<{ current?: string | null }>()
defineEmits<{ choose: [kindId: string] }>()
const store = useCollectionStore()
const ownCount = (kindId: string) => Object.keys(store.state?.items[kindId] ?? {}).length
</script>

<template>
  <nav class="kinds" aria-label="Kinds">
    <div
      v-for="game in GAMES"
      :key="game.id"
      :data-game="game.id"
      role="group"
      :aria-label="game.name"
    >
      <p class="eyebrow">{{ game.name }}</p>
      <button
        v-for="kind in game.collection"
        :key="kind.id"
        type="button"
        class="nav-item"
        :aria-current="kind.id === current"
        @click="$emit('choose', kind.id)"
      >
        {{ capitalised(kind.plural) }}
        <span v-if="ownCount(kind.id)" class="soft">{{ ownCount(kind.id) }}</span>
      </button>
    </div>
  </nav>
</template>

<style scoped>
.kinds {
  display: grid;
  flex: 1 0 13rem;
  grid-template-columns: repeat(auto-fit, minmax(11rem, 1fr));
  gap: var(--space-3);
}
.eyebrow {
  padding: 0 var(--space-3) var(--space-1);
  color: var(--accent);
}
button {
  display: flex;
  align-items: center;
  justify-content: space-between;
  width: 100%;
  min-height: var(--target);
  padding: 0 var(--space-3);
  border-radius: var(--radius);
  font-size: var(--text-s);
  font-weight: 500;
  text-align: start;
}
button[aria-current='true'] {
  font-weight: 600;
}
</style>
