<script setup lang="ts">
import { ArrowDown, ArrowUp, Plus, X } from '@lucide/vue'
import { computed } from 'vue'
import { rosterSeating, seatingOffers } from '@shared/games/adrenaline/roster/edit'
import type { Seating } from '@shared/games/adrenaline/roster/state'
import type { Adrenaline } from '@shared/games/adrenaline/types'
import { useCampaign } from '@renderer/kit/use-campaign'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import AppPhoto from '@renderer/ui/photo/AppPhoto.vue'

const roster = defineModel<Seating>({ required: true })
const { campaign } = useCampaign<Adrenaline>()
const offered = computed(() => seatingOffers(campaign.value.players, roster.value))
const seated = computed(() => offered.value.seated)
const ids = computed(() => seated.value.map(({ id }) => id))
const hasPhotos = computed(() => seated.value.some(({ photo }) => photo))

function seat(seating: string[]) {
  roster.value = rosterSeating(campaign.value.players, seating)
}

const move = (id: string, to: number) =>
  seat(ids.value.filter((other) => other !== id).toSpliced(to, 0, id))
</script>

<template>
  <AppPanel title="Seating, clockwise">
    <ol v-if="seated.length" aria-label="Seating">
      <li v-for="(player, index) in seated" :key="player.id">
        <span class="place display soft">{{ index + 1 }}</span>
        <span v-if="hasPhotos" class="portrait"><AppPhoto :photo="player.photo" /></span>
        <b class="grow truncate">{{ player.name }}</b>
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
          :icon="X"
          :label="`${player.name} sits out`"
          @click="seat(ids.toSpliced(index, 1))"
        />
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
    <p class="soft small">A match takes 3 to 6 players.</p>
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
.place {
  width: 1.5rem;
  font-size: var(--text-l);
}
</style>
