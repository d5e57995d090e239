<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Use } from '@shared/games/infection/match/commands'
import type { PhoneGo } from '@shared/games/infection/phone/go'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import KillDice from './KillDice.vue'

const props = defineProps<{ attack: NonNullable<PhoneGo['attack']> }>()
const emit = defineEmits<{ use: [use: Use] }>()
const weaponId = ref('')
const targetId = ref('')
const weapon = computed(
  () => props.attack.weapons.find(({ id }) => id === weaponId.value) ?? props.attack.weapons[0],
)
const target = computed(
  () =>
    props.attack.targets.find(({ value }) => value === targetId.value) ?? props.attack.targets[0],
)
</script>

<template>
  <template v-if="weapon && target">
    <ChoiceGroup
      :model-value="weapon.id"
      :label="`${target.label} loses a token to`"
      :options="
        attack.weapons.map(({ id, name, rating }) => ({
          value: id,
          label: `${name} · ${rating} kills`,
        }))
      "
      @update:model-value="weaponId = $event"
    />
    <ChoiceGroup
      v-if="attack.targets.length > 1"
      :model-value="target.value"
      label="Target"
      :options="attack.targets"
      @update:model-value="targetId = $event"
    />
    <KillDice
      :key="weapon.id"
      :rating="weapon.rating"
      @rolled="
        emit('use', { type: 'attack', weaponId: weapon.id, target: target.value, dice: $event })
      "
    />
  </template>
</template>
