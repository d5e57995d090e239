<script setup lang="ts">
import { computed, ref } from 'vue'
import { byId } from '@shared/core/by-id'
import type { OfType } from '@shared/core/fields'
import { findWeapons, shortName, type Weapon } from '@shared/games/project-z/data/weapons'
import type { TeamEdit } from '@shared/games/project-z/roster/commands'
import { commonWeapons, handIndexes } from '@shared/games/project-z/roster/miniature-choices'
import { findMiniature, miniatureLabel, type Team } from '@shared/games/project-z/roster/team'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import WeaponRack from '../parts/WeaponRack.vue'
import type { Opened } from './opened'

/** The weapon rack for either hand of one miniature, or of all on a card. */
const { team, whom, edit } = defineProps<{
  team: Team
  whom: OfType<Opened, 'arm' | 'arm-card'>
  edit: (edit: TeamEdit) => unknown
}>()
const emit = defineEmits<{ close: [] }>()
const hand = ref(whom.hand)

const holder = computed(() => {
  if (whom.type === 'arm-card') {
    const unit = byId(team.units, whom.unitId)
    return unit && { name: `all of ${unit.card.title}`, hands: commonWeapons(unit), slots: [] }
  }
  const found = findMiniature(team, whom.number)
  if (!found) return undefined
  const slots = handIndexes(found.miniature)
  const hands = slots.map((slot) => found.miniature.weapons[slot] ?? '')
  return { name: miniatureLabel(found.miniature, found.unit.card), hands, slots }
})

function optionOf(weaponId: string | null, value: number) {
  const held = weaponId === null ? ['mixed'] : findWeapons([weaponId], team.weapons).map(shortName)
  return { value, label: `Weapon ${value + 1}: ${held[0] ?? 'none'}` }
}

const pick = (weapon: Weapon | null) =>
  edit(
    whom.type === 'arm-card'
      ? { ...whom, hand: hand.value, weapon }
      : { type: 'arm', number: whom.number, slot: holder.value?.slots[hand.value] ?? 0, weapon },
  )
</script>

<template>
  <WeaponRack
    v-if="holder"
    :title="`Arm ${holder.name}`"
    :weapon-id="holder.hands[hand] ?? null"
    :copies="team.weapons"
    @pick="pick"
    @close="emit('close')"
  >
    <ChoiceGroup v-model="hand" label="Hand" hide-label :options="holder.hands.map(optionOf)" />
  </WeaponRack>
</template>
