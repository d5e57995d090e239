<script setup lang="ts">
import { computed } from 'vue'
import type { Offer } from '@shared/core/offer'
import { ordinal, plural } from '@shared/core/words'
import { CHARACTERS } from '@shared/games/adrenaline/data/characters'
import type { Command } from '@shared/games/adrenaline/match/commands'
import type { PhoneSide } from '@shared/games/adrenaline/phone/side'
import type { Adrenaline } from '@shared/games/adrenaline/types'
import { usePhone } from '@renderer/kit/use-phone'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import BoardWorth from '../parts/BoardWorth.vue'
import CharacterFace from '../parts/CharacterFace.vue'
import CubeRow from '../parts/CubeRow.vue'
import DamageBoard from '../parts/DamageBoard.vue'
import { describeBoard, tokenLabels } from '../parts/describe-board'
import KillFeed from '../parts/KillFeed.vue'
import KillshotTrack from '../parts/KillshotTrack.vue'
import FollowUpStep from '../steps/FollowUpStep.vue'
import OwnTokens from './OwnTokens.vue'
import OwnTurn from './OwnTurn.vue'

const props = defineProps<{ side: PhoneSide }>()
const { play } = usePhone<Adrenaline>()
const send = ({ label, command }: Offer<Command>) => play(label, command)
const table = computed(() => props.side.table)
const cast = computed(() => table.value.fighters.map(({ character }) => character))
/** Every board, with the player's own first. */
const boards = computed(() =>
  table.value.boards
    .map((board, seat) => ({
      board,
      seat,
      ...table.value.fighters[seat],
      place: table.value.places?.[seat],
      notes: [
        ...(table.value.gone.includes(seat) ? ['gone home'] : []),
        ...tokenLabels(board, cast.value),
      ],
    }))
    .sort((a, b) => Number(b.seat === props.side.seat) - Number(a.seat === props.side.seat)),
)
</script>

<template>
  <FollowUpStep v-if="side.tagback" :offers="[side.tagback]" @take="send" />
  <OwnTurn
    v-if="side.turn"
    :key="`${side.turn.arena.table.turn}/${side.turn.arena.tracksGear}`"
    :side="side"
    :turn="side.turn"
  />
  <AppButton v-if="side.scoring" variant="primary" large @click="send(side.scoring)">
    {{ side.scoring.label }}
  </AppButton>
  <OwnTokens v-if="side.reading" :arena="side.reading" :seat="side.seat" />
  <AppButton v-for="reload in side.lateReloads" :key="reload.label" @click="send(reload)">
    {{ reload.label }}
    <CubeRow :cubes="reload.cost" />
  </AppButton>
  <AppPanel title="Your hand">
    <template #actions>
      <b>{{ plural(side.points.total, 'point') }}</b>
    </template>
    <p v-if="side.stock" class="row">
      Ammo
      <CubeRow v-if="side.stock.ammo.length" :cubes="side.stock.ammo" />
      <span v-else class="soft">none</span>
      <span class="grow" />
      Powerups
      <CubeRow v-if="side.stock.powerups.length" :cubes="side.stock.powerups" />
      <span v-else class="soft">none</span>
    </p>
    <details v-if="side.powerups.length">
      <summary>Draw or spend a powerup</summary>
      <div class="thumbs">
        <AppButton v-for="one in side.powerups" :key="one.label" @click="send(one)">
          {{ one.label }}
        </AppButton>
      </div>
    </details>
    <p v-if="side.ability?.text" class="small">
      <b>{{ side.ability.name }}.</b>
      {{ side.ability.text }}
    </p>
    <p v-for="{ id, name, loaded, words } in side.weapons" :key="id" class="small">
      <b>{{ name }}{{ loaded ? '.' : ' (unloaded).' }}</b>
      {{ words }}
    </p>
  </AppPanel>
  <AppPanel title="The boards">
    <KillshotTrack :track="table.track" :skulls="table.skulls" :cast="cast" />
    <div
      v-for="{ board, seat, player, photo, character = 'echo', place, notes } in boards"
      :key="seat"
      class="board"
    >
      <p class="who one-line">
        <CharacterFace in-list :character="character" :photo="photo" />
        <b>{{ CHARACTERS[character].name }}</b>
        <span class="soft small truncate grow">
          <bdi>{{ player }}</bdi>
        </span>
        <BoardWorth v-if="table.isScoringOnly" :board="board" />
        <b v-if="place">{{ ordinal(place.place) }} · {{ place.points }}</b>
      </p>
      <p v-if="notes.length" class="small warning">{{ notes.join(', ') }}</p>
      <div v-if="!table.isScoringOnly" role="img" :aria-label="describeBoard(board, cast)">
        <DamageBoard :board="board" :cast="cast" :has-tile="table.dlc" />
      </div>
    </div>
    <KillFeed v-if="table.isScoringOnly" :kills="table.kills" :cast="cast" />
  </AppPanel>
</template>

<style scoped>
.board {
  padding-top: var(--space-2);
  border-top: 1px solid var(--line);
}
.who {
  --face: 2.25rem;

  white-space: nowrap;
}
</style>
