<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, ref } from 'vue'
import { isAllowed } from '@shared/core/offer'
import { isOverkilled } from '@shared/games/adrenaline/data/board'
import { boardOf } from '@shared/games/adrenaline/match/lookups'
import { readingOffers, type Reading } from '@shared/games/adrenaline/match/offers/killshot'
import type { Arena } from '@shared/games/adrenaline/match/state'
import type { Adrenaline } from '@shared/games/adrenaline/types'
import { usePhone } from '@renderer/kit/use-phone'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import DamageBoard from '../parts/DamageBoard.vue'
import TokenButtons from '../steps/TokenButtons.vue'

/** In scoring only, the player enters the tokens on their own board: when killed, and at the end. */
const props = defineProps<{ arena: Arena; seat: number }>()
const { play } = usePhone<Adrenaline>()
const reading = ref<Reading | null>(null)
const offers = computed(() => reading.value && readingOffers(props.arena, reading.value))
const handIn = computed(() => offers.value && (offers.value.another ?? offers.value.save))
const cast = computed(() => props.arena.fighters.map(({ character }) => character))

function open() {
  const board = boardOf(props.arena, props.seat)
  reading.value = {
    victim: props.seat,
    damage: [...board.damage],
    saysOverkill: isOverkilled(board),
  }
}

async function save() {
  if (handIn.value && (await play('Your board', handIn.value.command))) reading.value = null
}
</script>

<template>
  <AppPanel v-if="reading && offers && handIn" title="Your tokens, in order" edge="var(--accent)">
    <template #actions>
      <AppButton variant="quiet" :icon="X" label="Back" @click="reading = null" />
    </template>
    <DamageBoard :board="offers.board" :cast="cast" :has-tile="arena.dlc" />
    <TokenButtons
      :seats="offers.opponents"
      :cast="cast"
      @add="offers.hasRoom && reading.damage.push($event)"
      @back="reading.damage.pop()"
    />
    <CheckField
      v-if="offers.asksOverkill"
      label="The last token is overkill"
      :model-value="offers.overkill"
      @update:model-value="reading.saysOverkill = $event"
    />
    <AppButton variant="primary" large :disabled="!isAllowed(handIn)" @click="save">
      Hand in my board
    </AppButton>
  </AppPanel>
  <AppButton v-else large @click="open">
    {{ arena.table.isOver ? 'Enter the damage left on my board' : 'I was killed' }}
  </AppButton>
</template>
