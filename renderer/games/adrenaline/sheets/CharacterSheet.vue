<script setup lang="ts">
import type { CampaignView, Match, Player } from '@shared/core/game'
import { outingsOf } from '@shared/games/adrenaline/roster/outings'
import { figurePhoto } from '@shared/games/adrenaline/roster/state'
import type { Adrenaline } from '@shared/games/adrenaline/types'
import RuledSheet from '@renderer/ui/RuledSheet.vue'
import { linesOn } from './card-lines'
import MatchLog from './MatchLog.vue'
import SheetBoard from './SheetBoard.vue'
import SheetCard from './SheetCard.vue'
import SheetHead from './SheetHead.vue'
import TurnRules from './TurnRules.vue'

/** With no player it is blank. One who is not in the match has all but a character. */
const props = defineProps<{
  campaign: CampaignView<Adrenaline>
  match: Match<Adrenaline> | null
  player?: Player
}>()

/** Cards of more lines than this push the rules and the log on to a second page. */
const MOST_CARD_LINES = 9

const fighters = props.match?.state?.fighters ?? []
const seat = fighters.findIndex(({ playerId }) => playerId === props.player?.id)
const fighter = fighters[seat]
const state = (fighter && props.match?.state) ?? null
const dlc = state?.dlc ?? true
const outings = props.player ? outingsOf(props.campaign.matches, props.player.id) : []
const isWordy = Math.max(linesOn(fighter?.ability), linesOn(fighter?.ownWeapon)) > MOST_CARD_LINES
</script>

<template>
  <div :class="{ 'sheet page': !isWordy }">
    <component :is="isWordy ? RuledSheet : 'div'" class="part">
      <SheetHead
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
    </component>
    <div class="part rest" :class="{ 'sheet page': isWordy }">
      <TurnRules :dlc="dlc" :has-frenzy="state?.ending !== 'sudden-death'" />
      <MatchLog :outings="outings" />
    </div>
  </div>
</template>

<style scoped>
.part {
  /* A4's width is no whole number of pixels, which would shave the boxes' right edges. */
  padding-right: 1px;
}
.page,
.rest {
  display: flex;
  flex: 1;
  flex-direction: column;
}
.page {
  min-height: var(--page-height);
}
.cards {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 4mm;
  margin-top: 2.5mm;
}
</style>
