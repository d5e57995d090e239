<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Season } from '@shared/campaign/club/club'
import AppButton from '../../ui/controls/AppButton.vue'
import ChampionCard from './ChampionCard.vue'

const AT_FIRST = 3

const props = defineProps<{ seasons: Season[] }>()
const showsAll = ref(false)
const shown = computed(() => (showsAll.value ? props.seasons : props.seasons.slice(0, AT_FIRST)))
</script>

<template>
  <section class="champions stack">
    <div class="row">
      <h2 class="grow">Past champions</h2>
      <AppButton v-if="seasons.length > AT_FIRST" variant="quiet" @click="showsAll = !showsAll">
        {{ showsAll ? 'Show the latest' : `Show all ${seasons.length}` }}
      </AppButton>
    </div>
    <ul aria-label="Past champions">
      <ChampionCard v-for="(season, index) in shown" :key="index" :season="season" />
    </ul>
  </section>
</template>

<style scoped>
.champions {
  gap: var(--space-2);
}
.button {
  margin-block: calc(-1 * var(--space-2));
}
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(max(17rem, 30%), 1fr));
  gap: var(--space-4);
}
</style>
