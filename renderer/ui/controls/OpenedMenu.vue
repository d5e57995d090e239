<script setup lang="ts">
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuTrigger,
} from 'reka-ui'
import { computed, ref } from 'vue'
import { focusNewField } from '../fields/focus-new-field'
import { topLayer } from '../input/open-dialogs'
import type { MenuItem } from './menu-item'

/** The real menu, which `AppMenu` loads when it is first opened. The slot is its button. */
const props = defineProps<{ items: MenuItem[]; isByKey: boolean }>()
const layer = computed(() => (topLayer.value === 'body' ? '#menus' : topLayer.value))

// Reka UI loads after the key that first opened the menu, so the first item is focused by hand.
let owesFocus = props.isByKey
function focusFirst({ target }: FocusEvent) {
  if (!owesFocus) return
  owesFocus = false
  const menu = target as HTMLElement
  menu.querySelector<HTMLElement>('[role=menuitem]:not([data-disabled])')?.focus()
}

const isOpen = ref(true)

/** Left to itself, Esc would also close the dialog that the menu is in. */
function closeAlone(event: KeyboardEvent) {
  event.preventDefault()
  isOpen.value = false
}

function choose(item: MenuItem) {
  if (item.adds) focusNewField()
  item.run()
}
</script>

<template>
  <DropdownMenuRoot v-model:open="isOpen" :modal="false">
    <DropdownMenuTrigger as-child>
      <slot />
    </DropdownMenuTrigger>
    <DropdownMenuPortal :key="layer" :to="layer" defer>
      <DropdownMenuContent
        class="menu"
        align="end"
        :side-offset="4"
        :collision-padding="8"
        @focusin="focusFirst"
        @escape-key-down="closeAlone"
      >
        <DropdownMenuItem
          v-for="(item, index) in items"
          :key="index"
          class="menu-item one-line"
          :disabled="item.disabled"
          @select="choose(item)"
        >
          <component :is="item.icon" v-if="item.icon" :size="18" aria-hidden="true" />
          {{ item.label }}
        </DropdownMenuItem>
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>

<style>
.menu {
  z-index: 20;
  min-width: 12rem;
  max-width: 24rem;
  max-height: var(--reka-dropdown-menu-content-available-height);
  padding: var(--space-1);
  overflow: auto;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  outline: 0;
  background: var(--surface);
  box-shadow: var(--shadow);
}
.menu-item {
  min-height: var(--target);
  padding: 0 var(--space-3);
  border-radius: var(--radius);
  font-size: var(--text-s);
  cursor: pointer;
}
.menu-item[data-highlighted] {
  outline: 2px solid var(--accent);
  outline-offset: -2px;
  background: var(--accent-wash);
}
.menu-item[data-disabled] {
  opacity: 0.45;
  cursor: default;
}
</style>
