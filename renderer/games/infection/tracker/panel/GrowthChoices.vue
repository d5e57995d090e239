<script setup lang="ts">
import { computed } from 'vue'
import { growthOffers } from '@shared/games/infection/match/offers/kit'
import { StatName } from '@shared/games/infection/match/rules/checks'
import SelectField from '@renderer/ui/fields/SelectField.vue'
import { useJourney } from '../use-journey'

const { state, play, name } = useJourney()
const rows = computed(() =>
  growthOffers(state.value).map(({ id, chosen, stats }) => ({
    id,
    chosen,
    options: [
      { value: null, label: 'No growth' },
      ...StatName.options.map((value) => ({
        value,
        label: `+1 ${value.toUpperCase()}`,
        disabled: !stats.includes(value),
      })),
    ],
  })),
)
</script>

<template>
  <h3>Who grows?</h3>
  <p class="soft small">
    The living Survivor with most kills, and one other whom the group chooses.
  </p>
  <div class="growth">
    <SelectField
      v-for="{ id, chosen, options } in rows"
      :key="id"
      :model-value="chosen"
      :label="name(id)"
      :options="options"
      @update:model-value="play({ type: 'grow', who: id, stat: $event })"
    />
  </div>
</template>

<style scoped>
.growth {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(8rem, 1fr));
  gap: var(--space-2);
}
</style>
