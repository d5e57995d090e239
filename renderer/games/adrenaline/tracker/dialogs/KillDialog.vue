<script setup lang="ts">
import { computed } from 'vue'
import { z } from 'zod'
import { Damage } from '@shared/games/adrenaline/data/board'
import { killCorrectionOffers } from '@shared/games/adrenaline/match/offers/corrections'
import { useDraft } from '@renderer/kit/use-draft'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import SelectField from '@renderer/ui/fields/SelectField.vue'
import DamageBoard from '../../parts/DamageBoard.vue'
import TokenButtons from '../../steps/TokenButtons.vue'
import ScoredBoard from '../panel/ScoredBoard.vue'
import { useArena } from '../use-arena'
import CorrectionDialog from './CorrectionDialog.vue'

const { state, cast, name } = useArena()
const Correction = z.object({ kill: z.int(), damage: Damage, overkill: z.boolean() })

function asScored(kill: number) {
  const { damage = [], overkill = false } = state.value.killed[kill] ?? {}
  return { kill, damage: [...damage], overkill }
}
const { value: form, discard } = useDraft(
  'kill',
  asScored(state.value.killed.length - 1),
  Correction,
  { dependsOn: 'match' },
)

const kills = computed(() =>
  state.value.killed.map(({ victim, killer }, value) => ({
    value,
    label: `${value + 1}. ${name(victim)} fell to ${name(killer)}`,
  })),
)
const offers = computed(() => killCorrectionOffers(state.value, form.value))

function add(seat: number) {
  if (offers.value.hasRoom) form.value.damage.push(seat)
}

function takeOne() {
  form.value.damage.pop()
  form.value.overkill = false
}
</script>

<template>
  <CorrectionDialog
    title="Correct an earlier killshot"
    :save="offers.save"
    width="wide"
    :discard="discard"
  >
    <SelectField
      label="Killshot"
      :options="kills"
      :model-value="form.kill"
      @update:model-value="form = asScored($event)"
    />
    <DamageBoard class="picture" :board="offers.board" :cast="cast" :has-tile="false" />
    <TokenButtons :cast="cast" :seats="offers.opponents" @add="add" @back="takeOne" />
    <CheckField
      v-if="state.dlc"
      label="The last token is overkill"
      :model-value="offers.overkill"
      @update:model-value="form.overkill = $event"
    />
    <ScoredBoard v-bind="offers.payout" />
    <template #actions>
      <AppButton @click="form = { ...form, damage: [], overkill: false }">
        Clear the damage
      </AppButton>
    </template>
  </CorrectionDialog>
</template>

<style scoped>
.picture {
  flex: none;
  max-width: 32rem;
  margin-inline: auto;
}
</style>
