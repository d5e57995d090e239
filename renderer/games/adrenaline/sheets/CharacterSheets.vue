<script setup lang="ts">
import { byId } from '@shared/core/by-id'
import { lineUp } from '@shared/games/adrenaline/roster/line-up'
import type { Adrenaline } from '@shared/games/adrenaline/types'
import type { SheetProps } from '@renderer/kit/paper/sheet-props'
import CharacterSheet from './CharacterSheet.vue'

const props = defineProps<SheetProps<Adrenaline>>()

/** Those in the match or, before there is one, those in the line-up. */
function printedIds(): string[] {
  if (props.blank) return []
  if (props.onlyId) return [props.onlyId]
  const playing = props.match?.state?.fighters.flatMap(({ playerId }) => playerId ?? [])
  return playing ?? lineUp(props.campaign).map(({ id }) => id)
}
const players = printedIds().flatMap((id) => byId(props.campaign.players, id) ?? [])
</script>

<template>
  <CharacterSheet
    v-for="player in players"
    :key="player.id"
    :campaign="campaign"
    :match="match"
    :player="player"
  />
  <CharacterSheet v-if="!players.length" :campaign="campaign" :match="null" />
</template>
