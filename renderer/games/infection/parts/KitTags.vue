<script setup lang="ts">
import { plural } from '@shared/core/words'
import {
  describeItem,
  findId,
  findName,
  isWeapon,
  itemsOf,
  type Kit,
} from '@shared/games/infection/roster/items'
import AppTag from '@renderer/ui/controls/AppTag.vue'

/** All of a Survivor's kit but the weapons. */
defineProps<{ kit: Kit }>()
</script>

<template>
  <AppTag v-for="item in itemsOf(kit).filter((one) => !isWeapon(one))" :key="findId(item)">
    <bdi>{{ findName(item) }}</bdi>
  </AppTag>
  <AppTag>{{ plural(kit.slots, 'Revelation') }}</AppTag>
  <p
    v-for="item in kit.items.filter(({ about }) => about)"
    :key="item.id"
    class="about soft small"
    dir="auto"
  >
    {{ describeItem(item) }}
  </p>
</template>

<style scoped>
.about {
  width: 100%;
}
</style>
