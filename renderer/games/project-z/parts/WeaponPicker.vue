<script setup lang="ts">
import { computed } from 'vue'
import { WEAPON_KIND } from '@shared/games/project-z/collection'
import { findWeapons, WEAPONS, type Weapon } from '@shared/games/project-z/data/weapons'
import { useCollection } from '@renderer/kit/use-collection'
import { bound } from '@renderer/ui/fields/fields'
import SelectField from '@renderer/ui/fields/SelectField.vue'

const props = defineProps<{
  label: string
  /** Empty for an empty hand, and null where several miniatures hold different things. */
  weaponId: string | null
  /** The team's copies of the user's own weapons. */
  copies: Weapon[]
  pick: (weapon: Weapon | null) => unknown
}>()
const { own } = useCollection(WEAPON_KIND)
const ownWeapons = computed(() => [
  ...new Map([...own.value, ...props.copies].map((one) => [one.id, one])).values(),
])
const options = computed(() => [
  ...(props.weaponId === null ? [{ value: null, label: 'Mixed', disabled: true }] : []),
  { value: '', label: 'Empty hand' },
  ...ownWeapons.value.map(({ id, name }) => ({ value: id, label: name, group: 'Your own' })),
  ...WEAPONS.filter(({ hands }) => hands).map(({ id, name, range, hands }) => {
    const group = `${range === null ? 'Melee' : 'Ranged'}, ${hands === 1 ? 'one hand' : 'two hands'}`
    return { value: id, label: name, group }
  }),
])
const choose = (id: string | null) =>
  props.pick(findWeapons([id ?? ''], ownWeapons.value)[0] ?? null)
</script>

<template>
  <SelectField
    class="weapon"
    :label="label"
    hide-label
    :options="options"
    v-bind="bound(weaponId, choose)"
  />
</template>

<style scoped>
/* Wide enough for the longest printed name. */
.weapon {
  flex: 0 1 16rem;
}
</style>
