<script setup lang="ts">
import { computed } from 'vue'
import type { Weapon } from '@shared/games/project-z/data/weapons'
import type { CommandOf } from '@shared/games/project-z/match/commands'
import type { Profile } from '@shared/games/project-z/match/lookups'
import { correctionOffers } from '@shared/games/project-z/match/offers/offers'
import { handSlots } from '@shared/games/project-z/roster/miniature-offers'
import AppDialog from '@renderer/ui/AppDialog.vue'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import { bound } from '@renderer/ui/fields/fields'
import NumberStepper from '@renderer/ui/fields/NumberStepper.vue'
import WeaponPicker from '../../parts/WeaponPicker.vue'
import { useFight } from '../use-fight'
import FighterFate from './FighterFate.vue'

const props = defineProps<{ profile: Profile }>()
const emit = defineEmits<{ close: [] }>()
const { fight, rulings, play } = useFight()
const fighter = computed(() => props.profile.fighter)
const set = (changes: CommandOf<'correct-fighter'>['changes']) =>
  play({ type: 'correct-fighter', fighter: props.profile.id, changes })

const weapons = computed(() => correctionOffers(fight.value, props.profile.id, rulings.value))
const setSpent = (id: string, uses: number) =>
  set({
    spent: [
      ...fighter.value.spent.filter((other) => other !== id),
      ...Array<string>(uses).fill(id),
    ],
  })
const arm = (slot: number, weapon: Weapon | null) =>
  play({
    type: 'correct-weapons',
    fighter: props.profile.id,
    weapons: props.profile.held.toSpliced(slot, 1, ...(weapon ? [weapon] : [])),
  })
const ACTS = [
  { value: null, label: 'Nothing yet' },
  { value: 'shot', label: 'Shot' },
  { value: 'ran', label: 'Ran' },
] as const
</script>

<template>
  <AppDialog :title="`Correct ${profile.label}`" @close="emit('close')">
    <div class="row"><FighterFate :profile="profile" /></div>
    <div class="row">
      <WeaponPicker
        v-for="(slot, hand) in handSlots(fighter)"
        :key="hand"
        :label="`Weapon ${hand + 1}`"
        :weapon-id="fighter.weapons[slot] ?? ''"
        :copies="profile.side.weapons"
        :pick="(weapon) => arm(slot, weapon)"
      />
    </div>
    <div class="row">
      <NumberStepper label="Wounds" v-bind="bound(fighter.wounds, (wounds) => set({ wounds }))" />
      <template v-for="{ id, name, isOneUse } in weapons" :key="id">
        <NumberStepper
          v-if="isOneUse"
          :label="`${name}: spent`"
          :max="6"
          v-bind="
            bound(fighter.spent.filter((one) => one === id).length, (uses) => setSpent(id, uses))
          "
        />
        <NumberStepper
          v-else
          :label="`${name}: Reload counters`"
          v-bind="
            bound(fighter.reload[id] ?? 0, (count) =>
              set({ reload: { ...fighter.reload, [id]: count } }),
            )
          "
        />
      </template>
    </div>
    <h3>This turn</h3>
    <CheckField label="Has moved" v-bind="bound(fighter.moved, (moved) => set({ moved }))" />
    <div class="row">
      <ChoiceGroup
        label="Shooting sub-phase"
        :options="ACTS"
        v-bind="bound(fighter.acted, (acted) => set({ acted }))"
      />
      <NumberStepper
        label="Melee attacks"
        v-bind="bound(fighter.strikes, (strikes) => set({ strikes }))"
      />
    </div>
  </AppDialog>
</template>
