<script setup lang="ts">
import { computed, watch } from 'vue'
import type { Offer } from '@shared/core/offer'
import type { Command } from '@shared/games/adrenaline/match/commands'
import { gearOf } from '@shared/games/adrenaline/match/lookups'
import { GrabChoice, grabOffers } from '@shared/games/adrenaline/match/offers/grab'
import { useDraft } from '@renderer/kit/use-draft'
import AppDialog from '@renderer/ui/AppDialog.vue'
import GrabStep from '../../steps/GrabStep.vue'
import { useArena } from '../use-arena'

const props = defineProps<{ seat: number }>()
const emit = defineEmits<{ close: [] }>()
const { state, name, take } = useArena()
const { value: choice, discard } = useDraft<GrabChoice>(
  `grab/${props.seat}`,
  () => ({ drop: null, powerupsFirst: false }),
  GrabChoice,
  { dependsOn: 'match' },
)
const offers = computed(() => grabOffers(state.value, props.seat, choice.value))
const grab = async (weapon: Offer<Command>) => (await take(weapon)) && discard()
// The gear also changes when a refused grab is overruled, which this dialog is not told of.
watch(
  () => gearOf(state.value, props.seat),
  () => emit('close'),
)
</script>

<template>
  <AppDialog :title="`${name(seat)} grabs a weapon`" width="wide" @close="emit('close')">
    <GrabStep v-model="choice" :offers="offers" @take="grab" />
  </AppDialog>
</template>
