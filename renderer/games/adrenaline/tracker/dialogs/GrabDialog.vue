<script setup lang="ts">
import { watch } from 'vue'
import { z } from 'zod'
import { WeaponId } from '@shared/games/adrenaline/data/weapons'
import { grabOffers } from '@shared/games/adrenaline/match/offers/hit'
import { gearOf } from '@shared/games/adrenaline/match/state'
import { useDraft } from '@renderer/kit/use-draft'
import AppDialog from '@renderer/ui/AppDialog.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { refsOf } from '@renderer/ui/fields/fields'
import CubeRow from '../../parts/CubeRow.vue'
import { grabList } from '../../parts/grab-list'
import GrabChoices from '../../parts/GrabChoices.vue'
import { useArena } from '../use-arena'

const props = defineProps<{ seat: number }>()
const emit = defineEmits<{ close: [] }>()
const { state, name, play } = useArena()
const offered = grabOffers(state.value, props.seat)
const Draft = z.object({ drop: WeaponId.nullable(), powerupsFirst: z.boolean() })
const draft = useDraft<z.infer<typeof Draft>>(
  `grab/${props.seat}`,
  () => ({ drop: null, powerupsFirst: false }),
  Draft,
  { dependsOn: 'match' },
)
const { drop, powerupsFirst } = refsOf(draft.value)
watch(
  () => gearOf(state.value, props.seat),
  () => emit('close'),
)

function noteOn({ holder, isShort, cost }: (typeof offered.weapons)[number]) {
  if (holder !== null) return `${name(holder)} has it`
  if (isShort) return 'not enough ammo'
  return cost.length ? '' : 'free'
}
const weapons = grabList(offered).map((weapon) => ({ ...weapon, note: noteOn(weapon) }))

async function grab(weapon: WeaponId) {
  if (await play({ type: 'grab', seat: props.seat, weapon, ...draft.value.value })) draft.discard()
}
</script>

<template>
  <AppDialog :title="`${name(seat)} grabs a weapon`" width="wide" @close="emit('close')">
    <GrabChoices v-model:drop="drop" v-model:powerups-first="powerupsFirst" :offered="offered" />
    <div class="weapons">
      <AppButton v-for="weapon in weapons" :key="weapon.id" @click="grab(weapon.id)">
        <span class="grow">
          {{ weapon.name }}
          <small class="soft">{{ weapon.note }}</small>
        </span>
        <CubeRow v-if="weapon.cost.length" :cubes="weapon.cost" />
      </AppButton>
    </div>
  </AppDialog>
</template>

<style scoped>
.weapons {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(14rem, 1fr));
  gap: var(--space-1);
  text-align: start;
}
.weapons button {
  text-align: start;
}
small {
  display: block;
  font-size: var(--text-xs);
  font-weight: 400;
}
</style>
