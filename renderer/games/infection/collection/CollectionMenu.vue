<script setup lang="ts" generic="T extends Item">
import { Plus } from '@lucide/vue'
import { computed, shallowRef, type Component } from 'vue'
import type { CollectionKind, Item } from '@shared/core/collection-kind'
import ItemDialog from '@renderer/kit/ItemDialog.vue'
import { newId } from '@renderer/kit/use-campaign'
import { useCollection } from '@renderer/kit/use-collection'
import AppMenu from '@renderer/ui/controls/AppMenu.vue'
import type { MenuItem } from '@renderer/ui/controls/menu-item'

/** Picks an item from the collection, or makes one there on the spot. `first` leads the menu. */
const props = defineProps<{ kind: CollectionKind<T>; editor: Component; first?: MenuItem[] }>()
const emit = defineEmits<{ pick: [item: T] }>()
const { all } = useCollection(props.kind)
const making = shallowRef<T>()

const items = computed(() => {
  const { kind } = props
  return [
    ...(props.first ?? []),
    ...all.value.map((item) => ({
      label: `${kind.title(item)}: ${kind.summary(item)}`,
      run: () => emit('pick', item),
    })),
    { label: 'Make your own…', icon: Plus, run: () => (making.value = kind.blank?.(newId())) },
  ]
})
</script>

<template>
  <AppMenu :icon="Plus" :items="items"><slot /></AppMenu>
  <ItemDialog
    v-if="making"
    :kind="kind"
    :item="making"
    :editor="editor"
    @saved="emit('pick', $event)"
    @close="making = undefined"
  />
</template>
