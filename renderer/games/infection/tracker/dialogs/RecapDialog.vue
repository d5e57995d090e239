<script setup lang="ts">
import { computed } from 'vue'
import { eveningsOf } from '@shared/games/infection/match/words/recap'
import { eveningForm } from '../../story/passage-forms'
import PassageDialog from '../../story/PassageDialog.vue'
import { useJourney } from '../use-journey'

const { match, state, close } = useJourney()
const evening = computed(() => eveningsOf(state.value, match.value.written).at(-1))
</script>

<template>
  <PassageDialog v-if="evening" :match-id="match.id" :form="eveningForm(evening)" @close="close" />
</template>
