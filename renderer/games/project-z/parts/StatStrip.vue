<script setup lang="ts">
import { computed } from 'vue'
import { signed, type Card } from '@shared/games/project-z/data/card'

/** A card's profile. With no card it is blank, to be filled in on paper. */
const props = defineProps<{ card: Card | null }>()
const stats = computed(() => ({
  Move: props.card && `${props.card.move}″`,
  Resil: props.card?.resilience,
  Melee: props.card && signed(props.card.melee),
  Shoot: props.card && signed(props.card.shooting),
  Grit: props.card?.grit,
}))
</script>

<template>
  <dl class="stats">
    <div v-for="(value, name) in stats" :key="name">
      <dt>{{ name }}</dt>
      <dd class="display">{{ value }}</dd>
    </div>
  </dl>
</template>

<style scoped>
.stats {
  display: flex;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  text-align: center;
}
.stats > div {
  flex: 1;
  padding: 0.125rem var(--space-2);
}
.stats > div + div {
  border-left: 1px solid var(--line);
}
.stats dt {
  color: var(--ink-soft);
  font-size: 0.6875rem;
  font-weight: 600;
}
.stats dd {
  min-height: 1.1em;
  font-size: 1.25rem;
}
</style>
