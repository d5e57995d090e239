<script setup lang="ts">
import { Hand } from '@lucide/vue'
import { computed, ref } from 'vue'
import { Cube } from '@shared/games/adrenaline/data/weapons'
import { gearOffers } from '@shared/games/adrenaline/match/offers/hit'
import { gearOf } from '@shared/games/adrenaline/match/state'
import AppDialog from '@renderer/ui/AppDialog.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import SelectField from '@renderer/ui/fields/SelectField.vue'
import CubeStock from './CubeStock.vue'
import HeldWeapon from './HeldWeapon.vue'
import PowerupMenu from '../board/PowerupMenu.vue'
import { useArena } from '../use-arena'

defineEmits<{ grab: [seat: number]; close: [] }>()
const { state, active, cast, name } = useArena()
const seat = ref(active.value)
const gear = computed(() => gearOf(state.value, seat.value))
const offered = computed(() => gearOffers(state.value, seat.value))
const owners = cast.map((_, value) => ({ value, label: name(value) }))
</script>

<template>
  <AppDialog title="Adjust ammo and weapons" width="wide" @close="$emit('close')">
    <SelectField v-model="seat" label="Whose gear" :options="owners" />
    <div class="row stocks">
      <CubeStock
        v-for="colour in Cube.options"
        :key="colour"
        :seat="seat"
        :colour="colour"
        :count="gear.ammo[colour]"
        :can-spend="offered.spendable.cube.includes(colour)"
      />
      <PowerupMenu :seat="seat" :gear="gear" :spendable="offered.spendable.powerup" />
      <AppButton :icon="Hand" @click="$emit('grab', seat)">Grab</AppButton>
    </div>
    <div class="weapons">
      <HeldWeapon
        v-for="{ id, canFire, canReload } in offered.weapons"
        :id="id"
        :key="`${seat}${id}`"
        :seat="seat"
        :loaded="canFire"
        :can-reload="canReload"
      />
      <p v-if="!gear.weapons.length" class="soft small">No weapon yet.</p>
    </div>
    <template #actions>
      <AppButton variant="primary" @click="$emit('close')">Done</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.stocks {
  justify-content: space-between;
  gap: var(--space-1);
}
.weapons {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(13rem, 1fr));
  align-items: center;
  gap: var(--space-1);
  min-height: var(--target);
}
</style>
