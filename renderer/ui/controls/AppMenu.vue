<script setup lang="ts">
import { Ellipsis } from '@lucide/vue'
import { computed, shallowRef, toValue, useSlots, type Component } from 'vue'
import AppButton from './AppButton.vue'
import type { MenuItem } from './menu-item'

/**
 * The default slot is the button's text; without it the button is an icon named by `label`. Items
 * that are costly to work out can be a function, which is not called until the menu is opened.
 */
const props = defineProps<{
  label?: string
  icon?: Component
  items: MenuItem[] | (() => MenuItem[])
}>()
defineOptions({ inheritAttrs: false })
const slots = useSlots()
const button = computed(() =>
  slots.default
    ? { icon: props.icon, label: props.label }
    : { icon: props.icon ?? Ellipsis, label: props.label, variant: 'quiet' as const },
)

// Until it is first opened a menu is only its button, so no screen waits for the menu library.
const opened = shallowRef<Component | null>(null)
let isByKey = false

async function open(event: UIEvent) {
  // A click made by Enter or Space has a `detail` of 0.
  isByKey = event.detail === 0
  opened.value = (await import('./OpenedMenu.vue')).default
}
</script>

<template>
  <component :is="opened" v-if="opened" :items="toValue(items)" :is-by-key="isByKey">
    <AppButton v-bind="{ ...button, ...$attrs }">
      <template v-if="$slots.default" #default><slot /></template>
    </AppButton>
  </component>
  <AppButton
    v-else
    v-bind="{ ...button, ...$attrs }"
    aria-haspopup="menu"
    aria-expanded="false"
    @click="open"
    @keydown.down.prevent="open"
  >
    <template v-if="$slots.default" #default><slot /></template>
  </AppButton>
</template>
