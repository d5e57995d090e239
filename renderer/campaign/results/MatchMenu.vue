<script setup lang="ts">
import type { Component } from 'vue'
import type { Match } from '@shared/core/game'
import AppMenu from '../../ui/controls/AppMenu.vue'
import { useKeys } from '../../ui/input/keys'
import ChangeDialog from './ChangeDialog.vue'
import ResultDialog from './ResultDialog.vue'
import RoundDialog from './RoundDialog.vue'
import { useMatchMenu } from './use-match-menu'

/** With text in its slot it is the screen's own menu, and Ctrl+K finds its items. */
const props = defineProps<{ match: Match; icon?: Component }>()
const slots = defineSlots<{ default?(): unknown }>()
const { proposal, correcting, moving, itemsFor } = useMatchMenu()
const items = () => itemsFor(props.match)
if (slots.default) useKeys(() => items().map(({ label, run }) => ({ keys: [], does: label, run })))
</script>

<template>
  <AppMenu v-if="slots.default" :icon="icon" :items="items"><slot /></AppMenu>
  <AppMenu v-else :label="`More for ${match.title}`" :items="items" />
  <ChangeDialog v-if="proposal" :proposal="proposal" @close="proposal = null" />
  <ResultDialog v-if="correcting" :match="correcting" @close="correcting = null" />
  <RoundDialog v-if="moving" :match="moving" @close="moving = null" />
</template>
