<script setup lang="ts">
import { isStandIn } from '@shared/games/adrenaline/data/cards'
import { CHARACTERS } from '@shared/games/adrenaline/data/characters'
import { describeCubes, grabCost } from '@shared/games/adrenaline/data/weapons'
import { cubesIn } from '@shared/games/adrenaline/match/lookups'
import { startingGear } from '@shared/games/adrenaline/match/start'
import { layOutChecklist } from '@shared/games/adrenaline/match/words/reminders'
import AppPanel from '@renderer/ui/AppPanel.vue'
import CharacterFace from '../parts/CharacterFace.vue'
import CubeRow from '../parts/CubeRow.vue'
import { useSetup } from './use-setup'

const wizard = useSetup()
</script>

<template>
  <div class="columns">
    <AppPanel title="Lay out the table">
      <ol class="checks">
        <li v-for="text in layOutChecklist(wizard.setup)" :key="text">{{ text }}</li>
      </ol>
    </AppPanel>
    <AppPanel title="Each player starts with">
      <ol class="stack" aria-label="Starting gear">
        <li v-for="(seat, index) in wizard.setup.seats" :key="seat.playerId" class="row">
          <CharacterFace
            class="badge"
            in-list
            :character="seat.character"
            :photo="wizard.faceOn(seat.character, wizard.players[index])"
          />
          <div class="grow">
            <b>{{ wizard.players[index]?.name }} as {{ CHARACTERS[seat.character].name }}</b>
            <p v-if="seat.ownWeapon && isStandIn(seat.ownWeapon)" class="soft small">
              {{ seat.ownWeapon.name }} starts loaded. If it reloads for two cubes, pay the second.
            </p>
            <p v-else-if="seat.ownWeapon" class="soft small">
              {{ seat.ownWeapon.name }}, preloaded for
              {{ describeCubes(grabCost(seat.ownWeapon.reload)) }}
            </p>
          </div>
          <CubeRow :cubes="cubesIn(startingGear(seat).ammo)" />
        </li>
      </ol>
    </AppPanel>
  </div>
</template>

<style scoped>
.checks {
  display: grid;
  gap: var(--space-3);
  padding-left: var(--space-5);
  list-style: decimal;
}
.badge {
  font-size: var(--text-xl);
}
</style>
