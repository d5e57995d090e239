<script setup lang="ts">
import { computed } from 'vue'
import type { PublicView } from '@shared/games/infection/match/views'
import FitBox from './FitBox.vue'
import RouteMap from './RouteMap.vue'
import SurvivorCard from './SurvivorCard.vue'

/** The route and the group, between Fights. The table display is much wider than it is tall. */
const props = defineProps<{
  view: PublicView
  tappable?: boolean
  isDisplay?: boolean
  /** There is room for only one row of cards. */
  isLow?: boolean
}>()
defineEmits<{ survivor: [id: string] }>()
const alive = computed(() => props.view.survivors.filter(({ dead }) => !dead))
const dead = computed(() => props.view.survivors.filter(({ dead }) => dead))
const columns = computed(() => {
  const { length } = alive.value
  if (props.isLow && length <= 6) return Math.max(length, 2)
  if (length > 6) return props.isDisplay ? 4 : 3
  return length === 4 || length < 3 ? 2 : 3
})
</script>

<template>
  <FitBox :of="view" :across="columns * 12.5" :least="isDisplay ? 0.45 : 0.8" :most="1.6">
    <div class="road" :style="{ '--columns': columns }">
      <RouteMap v-bind="view.route" :class="{ 'notice-paper': isDisplay }" />
      <div class="party">
        <SurvivorCard
          v-for="one in alive"
          :key="one.id"
          :survivor="one"
          :boxes="view.boxes.length"
          detail="full"
          :tappable="tappable"
          @click="$emit('survivor', one.id)"
        />
      </div>
      <div v-if="dead.length" class="fallen">
        <SurvivorCard
          v-for="one in dead"
          :key="one.id"
          :survivor="one"
          :boxes="view.boxes.length"
          detail="brief"
          :tappable="tappable"
          @click="$emit('survivor', one.id)"
        />
      </div>
    </div>
  </FitBox>
</template>

<style scoped>
.road {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: space-evenly;
  gap: 0.5em;
  padding: 0.2em;
}

.party {
  display: grid;
  grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  gap: 0.4em;
}

.fallen {
  display: flex;
  flex-wrap: wrap;
  gap: 0.4em;
}

.fallen > * {
  justify-content: center;
  max-width: 14em;
}

.fallen > button {
  min-height: var(--target);
}
</style>
