<script setup lang="ts">
import { computed } from 'vue'
import { isStandIn } from '@shared/games/adrenaline/data/cards'
import { CHARACTERS } from '@shared/games/adrenaline/data/characters'
import { describeCubes, grabCost } from '@shared/games/adrenaline/data/weapons'
import { cubesIn } from '@shared/games/adrenaline/match/lookups'
import { startingGear } from '@shared/games/adrenaline/match/start'
import { layOutChecklist } from '@shared/games/adrenaline/match/words/reminders'
import AppPanel from '@renderer/ui/AppPanel.vue'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import CharacterFace from '../parts/CharacterFace.vue'
import CubeRow from '../parts/CubeRow.vue'
import { useSetup } from './use-setup'

const wizard = useSetup()
const { choices } = wizard
const checklist = computed(() => layOutChecklist(wizard.setup))
const tick = (index: number, isDone: boolean) =>
  (choices.laidOut = isDone
    ? [...choices.laidOut, index]
    : choices.laidOut.filter((other) => other !== index))
</script>

<template>
  <div class="columns">
    <AppPanel title="Lay out the table">
      <div class="checks">
        <CheckField
          v-for="(text, index) in checklist"
          :key="text"
          :label="text"
          :model-value="choices.laidOut.includes(index)"
          @update:model-value="tick(index, $event)"
        />
      </div>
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
              {{ seat.ownWeapon.name }} is a stand-in. Type it in when you first fire it.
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
}
.badge {
  font-size: var(--text-xl);
}
</style>
