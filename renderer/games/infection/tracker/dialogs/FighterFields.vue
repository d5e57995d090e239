<script setup lang="ts">
import { computed } from 'vue'
import type { CommandOf } from '@shared/games/infection/match/commands'
import { foesOf, isHoldingOff } from '@shared/games/infection/match/lookups'
import type { Fight, Fighter } from '@shared/games/infection/match/state'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import SelectField from '@renderer/ui/fields/SelectField.vue'
import { RANGE_OPTIONS } from '../../parts/choices'
import { useJourney } from '../use-journey'
import ModifierMenu from './ModifierMenu.vue'

const props = defineProps<{ fight: Fight; fighter: Fighter }>()
const { play, name } = useJourney()
const holdsOff = computed(() => isHoldingOff(props.fight, props.fighter))
const captors = computed(() => [
  { value: null, label: 'Nobody' },
  ...foesOf(props.fight).map((value) => ({ value, label: name(value) })),
])
const vehicles = computed(() =>
  props.fight.equipment
    .filter(({ kind }) => kind === 'vehicle')
    .map(({ id, name }) => ({ value: id, label: name })),
)

function correct(part: Partial<CommandOf<'correct-fighter'>>) {
  const { id: who, range, out, heldBy, vehicleId } = props.fighter
  const now = { who, range, out, heldBy, vehicleId, holdsOff: holdsOff.value }
  return play({ type: 'correct-fighter', ...now, ...part })
}
</script>

<template>
  <div class="row fields">
    <ChoiceGroup
      :model-value="fighter.range"
      label="Range"
      :options="RANGE_OPTIONS"
      @update:model-value="correct({ range: $event })"
    />
    <SelectField
      :model-value="fighter.heldBy"
      label="Incapacitated by"
      :options="captors"
      @update:model-value="correct({ heldBy: $event })"
    />
    <SelectField
      v-if="vehicles.length"
      :model-value="fighter.vehicleId"
      label="Inside"
      :options="[{ value: null, label: 'No vehicle' }, ...vehicles]"
      @update:model-value="correct({ vehicleId: $event })"
    />
    <ModifierMenu :who="fighter.id" />
    <CheckField
      :model-value="holdsOff"
      label="Holding off"
      @update:model-value="correct({ holdsOff: $event })"
    />
    <CheckField
      :model-value="fighter.out"
      label="Out of the Fight"
      @update:model-value="correct({ out: $event })"
    />
  </div>
</template>

<style scoped>
.fields {
  align-items: end;
  column-gap: var(--space-3);
}
</style>
