<script setup lang="ts">
import { computed } from 'vue'
import { capitalised, plural } from '@shared/core/words'
import { stageOf } from '@shared/games/infection/match/lookups'
import type { RoadOffers } from '@shared/games/infection/match/offers/kit'
import { newId } from '@renderer/kit/use-campaign'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { useKeys } from '@renderer/ui/input/keys'
import KeyButton from '../../steps/KeyButton.vue'
import MainButton from '../../steps/MainButton.vue'
import { useJourney } from '../use-journey'
import RoadTest from './RoadTest.vue'

const props = defineProps<{ road: RoadOffers }>()
const { state, play, name, open } = useJourney()
const goal = computed(() => stageOf(state.value).name)
const lastFight = computed(() => {
  const { fights, stage, test } = state.value
  const last = fights.at(-1)
  if (last?.stage !== stage || test) return ''
  return `The last Fight: ${plural(last.rounds, 'Round')}, ${plural(last.kills, 'kill')}. ${capitalised(last.end)}.`
})
function arrive(onward: string | null) {
  if (props.road.isolated.length) return open({ name: 'arrival', onward })
  return play({ type: 'arrive', stage: state.value.stage, onward })
}

const fight = () => open({ name: 'forces' })
const fightAtOnce = (tokens: number) =>
  play({ type: 'start-fight', tokens, specials: [], equipment: [] })
useKeys([{ keys: ['f'], does: 'Fight now', run: fight }])
</script>

<template>
  <p v-if="lastFight" class="soft small">{{ lastFight }}</p>
  <div
    v-if="road.wantsNewcomer || road.isolated.length || road.failedAidHeals !== null"
    class="row"
  >
    <AppButton
      v-if="road.failedAidHeals !== null"
      @click="play({ type: 'deny-first-aid', isDenied: road.failedAidHeals })"
    >
      {{ road.failedAidHeals ? 'The First Aid did not heal' : 'The First Aid healed after all' }}
    </AppButton>
    <AppButton v-if="road.wantsNewcomer" @click="open({ name: 'newcomer' })">
      Bring someone in
    </AppButton>
    <AppButton v-for="id in road.isolated" :key="id" @click="play({ type: 'reunite', who: id })">
      Reunite {{ name(id) }}
    </AppButton>
  </div>
  <template v-if="road.dueTokens !== null">
    <div class="row"><AppButton shortcut="F" @click="fight">Choose other forces</AppButton></div>
    <MainButton
      :text="`Fight, with ${plural(road.dueTokens, 'token')}`"
      @press="fightAtOnce(road.dueTokens)"
    />
  </template>
  <template v-else-if="road.maySetOut || road.mayArrive">
    <RoadTest class="road-test" :road="road" />
    <template v-if="road.maySetOut">
      <div class="row"><AppButton shortcut="F" @click="fight">Fight now</AppButton></div>
      <MainButton
        :text="`Set out for ${goal}`"
        @press="play({ type: 'set-out', stage: state.stage })"
      />
    </template>
    <template v-else>
      <div class="onward">
        <KeyButton :text="`Reach ${goal}`" letter="A" @press="arrive(null)" />
        <KeyButton
          v-if="road.mayStopShort"
          text="Stop at a Safe House first"
          letter="H"
          @press="arrive(newId())"
        />
      </div>
      <MainButton text="Fight now" @press="fight" />
    </template>
  </template>
  <MainButton v-else text="End the journey" @press="play({ type: 'end-journey' })" />
</template>

<style scoped>
/* The test stands on the main button, so that a result appearing above it never moves the dice. */
.road-test {
  margin-top: auto;
}

.road-test ~ :deep(.main) {
  margin-top: 0;
}

.onward {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: var(--space-2);
}
</style>
