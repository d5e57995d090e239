<script setup lang="ts">
import { computed } from 'vue'
import type { HeldId } from '@shared/games/adrenaline/match/commands'
import { weaponOf } from '@shared/games/adrenaline/match/rules/weapons'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import AppMenu from '@renderer/ui/controls/AppMenu.vue'
import CubeRow from '../../parts/CubeRow.vue'
import { useArena } from '../use-arena'

const props = defineProps<{ seat: number; id: HeldId; loaded: boolean; canReload: boolean }>()
const { state, play } = useArena()
const { name, reload } = weaponOf(state.value, props.seat, props.id)
const text = props.id === 'own' ? state.value.fighters[props.seat]?.ownWeapon?.text : ''
const held = { seat: props.seat, weapon: props.id }
const use = () =>
  play(props.loaded ? { type: 'fire', ...held } : { type: 'reload', ...held, powerupsFirst: false })

const items = computed(() => {
  const to = props.loaded ? 'unloaded' : 'loaded'
  return [
    {
      label: 'Reload, with powerups first',
      disabled: !props.canReload,
      run: () => play({ type: 'reload', ...held, powerupsFirst: true }),
    },
    { label: `Correct: it is ${to}`, run: () => play({ type: 'retype-weapon', ...held, to }) },
    {
      label: 'Correct: it is not held',
      run: () => play({ type: 'retype-weapon', ...held, to: 'gone' }),
    },
  ]
})
</script>

<template>
  <div class="held-weapon">
    <AppButton
      class="use"
      :data-loaded="loaded"
      :label="`${loaded ? 'Unload' : 'Reload'} ${name}`"
      @click="use"
    >
      <span class="lines" :title="text">
        <span class="truncate">{{ name }}</span>
        <small class="soft">
          {{ loaded ? 'loaded: tap to unload' : 'reload' }}
          <CubeRow v-if="!loaded" :cubes="reload" />
        </small>
      </span>
    </AppButton>
    <AppMenu :label="`More for ${name}`" :items="items" />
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
