<script setup lang="ts">
import { computed } from 'vue'
import { z } from 'zod'
import { RANGE_NAMES } from '@shared/games/infection/data/weapons'
import type { Use } from '@shared/games/infection/match/commands'
import { byId, nameOf, targetName } from '@shared/games/infection/match/lookups'
import type { SurvivorGoOffers } from '@shared/games/infection/match/offers/kit'
import type { InFight } from '@shared/games/infection/match/state'
import { HORDE } from '@shared/games/infection/roster/sheet'
import { useDraft } from '@renderer/kit/use-draft'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import { useKeys } from '@renderer/ui/input/keys'
import MainButton from './MainButton.vue'
import KillRoll from './KillRoll.vue'

const props = defineProps<{
  state: InFight
  go: SurvivorGoOffers
  take: (use: Use) => Promise<boolean>
}>()
const weaponId = useDraft('weapon', '', z.string(), { kind: 'field', dependsOn: 'match' }).value
const targetId = useDraft('target', '', z.string(), { kind: 'field', dependsOn: 'match' }).value
const weapon = computed(() => byId(props.go.weapons, weaponId.value) ?? props.go.weapons[0])
const target = computed(
  () => props.go.targets.find((id) => id === targetId.value) ?? props.go.targets[0] ?? HORDE,
)

function nextWeapon() {
  const index = props.go.weapons.findIndex(({ id }) => id === weapon.value?.id)
  weaponId.value = props.go.weapons[(index + 1) % props.go.weapons.length]?.id ?? ''
}
useKeys([{ keys: ['w'], does: 'Next weapon', run: nextWeapon }])
</script>

<template>
  <template v-if="weapon">
    <ChoiceGroup
      :model-value="weapon.id"
      :label="`Attack ${targetName(state, target)} from ${RANGE_NAMES[go.range]} with`"
      :options="
        go.weapons.map(({ id, card }) => ({ value: id, label: `${card.name} · ${card[go.range]}` }))
      "
      @update:model-value="weaponId = $event"
    />
    <ChoiceGroup
      v-if="go.targets.length > 1"
      :model-value="target"
      label="Target"
      :options="go.targets.map((value) => ({ value, label: nameOf(state, value) }))"
      @update:model-value="targetId = $event"
    />
    <KillRoll
      :key="weapon.id"
      :rating="weapon.card[go.range]"
      @rolled="take({ type: 'attack', weaponId: weapon.id, target, dice: $event })"
    >
      <slot />
    </KillRoll>
  </template>
  <template v-else>
    <p>No weapon works at {{ RANGE_NAMES[go.range] }}.</p>
    <div class="row"><slot /></div>
    <MainButton text="Carry on" @press="take({ type: 'pass' })" />
  </template>
</template>
