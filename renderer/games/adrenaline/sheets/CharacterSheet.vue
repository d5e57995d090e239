<script setup lang="ts">
import type { CampaignView, Match, Player } from '@shared/core/game'
import { ordinal } from '@shared/core/words'
import { outingsOf } from '@shared/games/adrenaline/roster/outings'
import { figurePhoto } from '@shared/games/adrenaline/roster/state'
import type { Adrenaline } from '@shared/games/adrenaline/types'
import FittedSheet from '@renderer/kit/paper/FittedSheet.vue'
import LogTable from '@renderer/kit/paper/LogTable.vue'
import CharacterHead from './CharacterHead.vue'
import SheetBoard from './SheetBoard.vue'
import SheetCard from './SheetCard.vue'
import TurnRules from './TurnRules.vue'

/**
 * With no player the sheet is blank. A player who is not in the match gets it without a character.
 */
const props = defineProps<{
  campaign: CampaignView<Adrenaline>
  match: Match<Adrenaline> | null
  player?: Player
}>()

const MAX_MATCHES = 4
const LOG_COLUMNS = [
  { name: 'Match', width: '11mm' },
  { name: 'Character', width: '26mm' },
  ...['Place', 'Score', 'Killshots', 'Deaths'].map((name) => ({ name, width: '14mm' })),
  { name: 'Notes', width: '1fr' },
]

const fighters = props.match?.state?.fighters ?? []
const seat = fighters.findIndex(({ playerId }) => playerId === props.player?.id)
const fighter = fighters[seat]
const state = (fighter && props.match?.state) ?? null
const dlc = state?.dlc ?? true
const outings = props.player ? outingsOf(props.campaign.matches, props.player.id) : []
const log = outings
  .slice(-MAX_MATCHES)
  .map((outing) => [
    outing.matchNumber,
    outing.character,
    ordinal(outing.place),
    outing.score,
    outing.kills ?? '',
    outing.deaths ?? '',
  ])
</script>

<template>
  <FittedSheet class="character">
    <CharacterHead
      :player="player"
      :character="fighter?.character"
      :figure="fighter && figurePhoto(campaign.roster, fighter.character)"
      :match-title="fighter && match?.title"
      :outings="outings"
    />
    <SheetBoard :state="state" :seat="seat" />
    <div v-if="dlc" class="cards">
      <SheetCard heading="Ability" :card="fighter?.ability" />
      <SheetCard heading="Own weapon: never dropped, outside your 3" :card="fighter?.ownWeapon" />
    </div>
    <template #back>
      <TurnRules :dlc="dlc" :has-frenzy="state?.ending !== 'sudden-death'" />
      <LogTable title="Match log" :columns="LOG_COLUMNS" :rows="log" />
    </template>
  </FittedSheet>
</template>

<style scoped>
.character {
  /* A4's width is no whole number of pixels, which would shave the boxes' right edges. */
  padding-right: 1px;
}
.cards {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 4mm;
  margin-top: 2.5mm;
}
</style>
