<script setup lang="ts">
import { ref } from 'vue'
import type { Equipment } from '@shared/games/infection/data/stage'
import { FIXED_WEAPON_RATING } from '@shared/games/infection/data/weapons'
import type { Use, UseOf } from '@shared/games/infection/match/commands'
import { foesOf, nameOf } from '@shared/games/infection/match/lookups'
import type { InFight } from '@shared/games/infection/match/state'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import MainButton from './MainButton.vue'
import KillRoll from './KillRoll.vue'

const props = defineProps<{ state: InFight; piece: Equipment; offered: UseOf<'equipment'> }>()
const emit = defineEmits<{ use: [use: Use] }>()
const target = ref(props.offered.target)
const outside = ref<Record<string, boolean>>({})
const work = (dice: number[] = []) =>
  emit('use', {
    ...props.offered,
    target: target.value,
    dice,
    riders: props.offered.riders.filter((id) => !outside.value[id]),
  })
</script>

<template>
  <template v-if="piece.kind === 'weapon'">
    <ChoiceGroup
      v-model="target"
      label="Target"
      :options="foesOf(state.fight).map((value) => ({ value, label: nameOf(state, value) }))"
    />
    <KillRoll :rating="FIXED_WEAPON_RATING" @rolled="work" />
  </template>
  <template v-else>
    <CheckField
      v-for="id in offered.riders"
      :key="id"
      :model-value="!outside[id]"
      :label="`${nameOf(state, id)} gets in too`"
      @update:model-value="outside[id] = !$event"
    />
    <MainButton :text="`Work ${piece.name}`" @press="work()" />
  </template>
</template>
