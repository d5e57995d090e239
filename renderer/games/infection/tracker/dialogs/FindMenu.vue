<script setup lang="ts">
import { computed, ref } from 'vue'
import { WEAPON_KIND } from '@shared/games/infection/collection'
import { survivorOf } from '@shared/games/infection/match/lookups'
import { findOffers } from '@shared/games/infection/match/offers/kit'
import { KIT_NAMES, type Find } from '@shared/games/infection/roster/items'
import { newId } from '@renderer/kit/use-campaign'
import CollectionMenu from '../../collection/CollectionMenu.vue'
import WeaponEditor from '../../collection/WeaponEditor.vue'
import { useJourney } from '../use-journey'
import StoryItemDialog from './StoryItemDialog.vue'

/** `isAGo`: it is a Search in a Fight, whose go ends with the find. */
const props = defineProps<{
  who: string
  isAGo?: boolean
  find: (found: Find, takesThem?: boolean) => Promise<boolean>
}>()
const { state } = useJourney()
const finds = computed(() => findOffers(state.value, props.who).map(({ command }) => command.found))
const kit = computed(() =>
  (['painkillers', 'firstAid'] as const).map((item) => ({
    label: KIT_NAMES[item],
    disabled: !finds.value.includes(item),
    run: () => props.find(item),
  })),
)
const atOnce = computed(() => {
  const isOfUse = finds.value.includes('painkillers') && survivorOf(state.value, props.who).hits > 0
  const item = { label: 'Painkillers, and takes them', run: () => props.find('painkillers', true) }
  return props.isAGo && isOfUse ? [item] : []
})

const isNaming = ref(false)
</script>

<template>
  <CollectionMenu
    :kind="WEAPON_KIND"
    :editor="WeaponEditor"
    :first="[...atOnce, ...kit, { label: 'A story item…', run: () => (isNaming = true) }]"
    @pick="find({ id: newId(), card: $event })"
  >
    Finds…
  </CollectionMenu>
  <StoryItemDialog
    v-if="isNaming"
    :find="(name) => find({ id: newId(), name })"
    @close="isNaming = false"
  />
</template>
