<script setup lang="ts">
import { computed } from 'vue'
import { isStandIn } from '@shared/games/adrenaline/data/cards'
import { changedCards, takingCard } from '@shared/games/adrenaline/roster/cards'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { useCards } from '../../builder/use-cards'
import { useArena } from '../use-arena'

/** Offers the match the cards that the collection has otherwise. */
const props = defineProps<{ seat: number }>()
const { state, name, play } = useArena()
const { typed } = useCards()
const changes = computed(() =>
  changedCards(state.value, typed.value).filter(({ seat }) => seat === props.seat),
)
</script>

<template>
  <AppButton
    v-for="{ held, card } in changes"
    :key="card.id"
    @click="play(takingCard(state, seat, card))"
  >
    {{
      isStandIn(card)
        ? `${held.name} is not in your collection: use the stand-in`
        : `Give ${name(seat)} ${card.name}, as typed in`
    }}
  </AppButton>
</template>
