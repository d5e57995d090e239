<script setup lang="ts">
import { weaponMenuOffers, type WeaponOffer } from '@shared/games/adrenaline/match/offers/gear'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import AppMenu from '@renderer/ui/controls/AppMenu.vue'
import CubeRow from '../../parts/CubeRow.vue'
import { useArena } from '../use-arena'

const props = defineProps<{ seat: number; weapon: WeaponOffer }>()
const { state, take, menuItem } = useArena()
const text = props.weapon.id === 'own' ? state.value.fighters[props.seat]?.ownWeapon?.text : ''
const items = () =>
  weaponMenuOffers(state.value, props.seat, props.weapon).map((one) => menuItem(one))
</script>

<template>
  <div v-if="weapon.toggle" class="held-weapon">
    <AppButton
      class="use"
      :data-loaded="weapon.loaded"
      :label="weapon.toggle.label"
      @click="take(weapon.toggle)"
    >
      <span class="lines" :title="text">
        <span class="truncate">{{ weapon.name }}</span>
        <small class="soft">
          {{ weapon.loaded ? 'loaded: tap to unload' : 'reload' }}
          <CubeRow v-if="!weapon.loaded" :cubes="weapon.reload" />
        </small>
      </span>
    </AppButton>
    <AppMenu :label="`More for ${weapon.name}`" :items="items" />
  </div>
</template>

<style scoped>
.held-weapon {
  display: flex;
  min-width: 0;
}
.held-weapon .use {
  flex: 1;
  justify-content: start;
  padding: 0 var(--space-2);
  text-align: start;
}
.held-weapon .use[data-loaded='false'] {
  border: 1px dashed var(--line-strong);
  background: none;
}
.lines {
  display: grid;
}
small {
  font-size: var(--text-xs);
  font-weight: 400;
}
</style>
