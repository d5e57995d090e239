<script setup lang="ts">
import { computed } from 'vue'
import type { Weapon } from '@shared/games/project-z/data/weapons'
import type { Profile } from '@shared/games/project-z/match/lookups'
import {
  fighterCorrection,
  weaponCounts,
  weaponsCorrection,
} from '@shared/games/project-z/match/offers/corrections'
import { handIndexes } from '@shared/games/project-z/roster/miniature-choices'
import type { ProjectZ } from '@shared/games/project-z/types'
import { useCampaign } from '@renderer/kit/use-campaign'
import AppDialog from '@renderer/ui/AppDialog.vue'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import { bound } from '@renderer/ui/fields/fields'
import NumberStepper from '@renderer/ui/fields/NumberStepper.vue'
import BaseNumber from '../../parts/BaseNumber.vue'
import WeaponPicker from '../../parts/WeaponPicker.vue'
import { useFight } from '../use-fight'
import FighterFate from './FighterFate.vue'

const props = defineProps<{ profile: Profile }>()
const emit = defineEmits<{ close: [] }>()
const { rulings, take } = useFight()
const { editRoster } = useCampaign<ProjectZ>()
const fighter = computed(() => props.profile.fighter)
const field = <Key extends 'wounds' | 'moved' | 'acted' | 'strikes'>(key: Key) =>
  bound(fighter.value[key], (value) => take(fighterCorrection(props.profile.id, { [key]: value })))

function arm(index: number, weapon: Weapon | null) {
  const { id, held } = props.profile
  return take(weaponsCorrection(id, held.toSpliced(index, 1, ...(weapon ? [weapon] : []))))
}

/** The number belongs to the team, so it changes there, and this game follows. */
function renumber(shown: number) {
  const edit = { type: 'renumber', number: fighter.value.number, shown } as const
  return editRoster({ type: 'edit-team', teamId: props.profile.side.teamId, edit })
}

const ACTS = [
  { value: null, label: 'Nothing yet' },
  { value: 'shot', label: 'Shot' },
  { value: 'ran', label: 'Ran' },
] as const
</script>

<template>
  <AppDialog :title="`Correct ${profile.known}`" @close="emit('close')">
    <div class="row"><FighterFate :profile="profile" /></div>
    <div class="row">
      <WeaponPicker
        v-for="(index, hand) in handIndexes(fighter)"
        :key="hand"
        :label="`Weapon ${hand + 1}`"
        :weapon-id="fighter.weapons[index] ?? ''"
        :copies="profile.side.weapons"
        :pick="(weapon) => arm(index, weapon)"
      />
    </div>
    <div class="row">
      <BaseNumber
        :of="`${profile.side.teamId}/${fighter.number}`"
        :number="profile.number"
        @change="renumber"
      />
      <NumberStepper label="Wounds" v-bind="field('wounds')" />
      <NumberStepper
        v-for="{ label, count, max, offerFor } in weaponCounts(profile, rulings)"
        :key="label"
        :label="label"
        :max="max"
        v-bind="bound(count, (to) => take(offerFor(to)))"
      />
    </div>
    <h3>This turn</h3>
    <CheckField label="Has moved" v-bind="field('moved')" />
    <div class="row">
      <ChoiceGroup label="Shooting sub-phase" :options="ACTS" v-bind="field('acted')" />
      <NumberStepper label="Melee attacks" v-bind="field('strikes')" />
    </div>
  </AppDialog>
</template>
