<script setup lang="ts">
import { Hand } from '@lucide/vue'
import { computed, ref } from 'vue'
import { stockOffers, weaponOffers } from '@shared/games/adrenaline/match/offers/gear'
import AppDialog from '@renderer/ui/AppDialog.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import SelectField from '@renderer/ui/fields/SelectField.vue'
import PowerupMenu from '../board/PowerupMenu.vue'
import { useArena } from '../use-arena'
import CubeStock from './CubeStock.vue'
import HeldWeapon from './HeldWeapon.vue'

defineEmits<{ grab: [seat: number]; close: [] }>()
const { state, active, cast, name } = useArena()
const seat = ref(active.value)
const weapons = computed(() => weaponOffers(state.value, seat.value))
const owners = cast.map((_, value) => ({ value, label: name(value) }))
</script>

<template>
  <AppDialog title="Adjust ammo and weapons" width="wide" @close="$emit('close')">
    <SelectField v-model="seat" label="Whose gear" :options="owners" />
    <div class="row stocks">
      <CubeStock
        v-for="stock in stockOffers(state, seat, 'cube')"
        :key="stock.colour"
        v-bind="stock"
      />
      <PowerupMenu :seat="seat" />
      <AppButton :icon="Hand" @click="$emit('grab', seat)">Grab</AppButton>
    </div>
    <div class="weapons">
      <HeldWeapon
        v-for="weapon in weapons"
        :key="`${seat}${weapon.id}`"
        :seat="seat"
        :weapon="weapon"
      />
      <p v-if="!weapons.length" class="soft small">No weapon yet.</p>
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
