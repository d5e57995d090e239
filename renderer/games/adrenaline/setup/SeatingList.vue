<script setup lang="ts">
import { ArrowDown, ArrowUp, Dices, Plus } from '@lucide/vue'
import { computed } from 'vue'
import { pick } from '@shared/core/dice'
import { rosterSeating, seatingOffers } from '@shared/games/adrenaline/roster/edit'
import type { Seating } from '@shared/games/adrenaline/roster/state'
import type { Adrenaline } from '@shared/games/adrenaline/types'
import { useCampaign } from '@renderer/kit/use-campaign'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import AppPortrait from '@renderer/ui/portrait/AppPortrait.vue'

const roster = defineModel<Seating>({ required: true })
const starterId = defineModel<string | undefined>('starterId', { required: true })
const { campaign } = useCampaign<Adrenaline>()
const offered = computed(() => seatingOffers(campaign.value.players, roster.value))
const seated = computed(() => offered.value.seated)
const ids = computed(() => seated.value.map(({ id }) => id))

function seat(seating: string[]) {
  roster.value = rosterSeating(campaign.value.players, seating)
}

const move = (id: string, to: number) =>
  seat(ids.value.filter((other) => other !== id).toSpliced(to, 0, id))
</script>

<template>
  <AppPanel title="Seating, clockwise">
    <template v-if="seated.length" #actions>
      <AppButton :icon="Dices" @click="starterId = pick(ids, Math.random)">
        Draw lots to start
      </AppButton>
    </template>
    <ol v-if="seated.length" aria-label="Seating">
      <li v-for="(player, index) in seated" :key="player.id">
        <span class="place display soft">{{ index + 1 }}</span>
        <span class="portrait"><AppPortrait :id="player.id" :photo="player.photo" is-close /></span>
        <b class="grow truncate">{{ player.name }}</b>
        <AppButton
          variant="quiet"
          :label="`${player.name} starts`"
          :aria-pressed="player.id === starterId"
          :class="{ soft: player.id !== starterId }"
          @click="starterId = player.id"
        >
          Starts
        </AppButton>
        <AppButton
          variant="quiet"
          :icon="ArrowUp"
          :label="`Move ${player.name} up`"
          :disabled="!index"
          @click="move(player.id, index - 1)"
        />
        <AppButton
          variant="quiet"
          :icon="ArrowDown"
          :label="`Move ${player.name} down`"
          :disabled="index === seated.length - 1"
          @click="move(player.id, index + 1)"
        />
        <AppButton
          variant="quiet"
          :label="`${player.name} sits out`"
          @click="seat(ids.toSpliced(index, 1))"
        >
          Sits out
        </AppButton>
      </li>
    </ol>
    <div v-if="offered.waiting.length" class="row">
      <span class="soft small">Sitting out:</span>
      <AppButton
        v-for="player in offered.waiting"
        :key="player.id"
        :icon="Plus"
        :label="`Seat ${player.name}`"
        :disabled="!!player.objection"
        @click="seat([...ids, player.id])"
      >
        {{ player.name }}
      </AppButton>
    </div>
    <slot />
  </AppPanel>
</template>

<style scoped>
li {
  display: flex;
  align-items: center;
  border-bottom: 1px solid var(--line);
}
.portrait {
  flex: none;
  width: 2.25rem;
  height: 2.25rem;
  margin-right: var(--space-2);
  overflow: hidden;
  border-radius: 50%;
  background: var(--raised);
}
.portrait :deep(.photo) {
  width: 100%;
  height: 100%;
}
[aria-pressed='true'] {
  background: var(--accent-wash);
  color: var(--accent);
  box-shadow: inset 0 0 0 2px;
}
.place {
  width: 1.5rem;
  font-size: var(--text-l);
}
</style>
