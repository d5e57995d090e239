<script setup lang="ts">
import { computed } from 'vue'
import { z } from 'zod'
import { Damage, emptyBoard } from '@shared/games/adrenaline/data/board'
import { readingOffers } from '@shared/games/adrenaline/match/offers/hit'
import { scoreBoard } from '@shared/games/adrenaline/match/rules/scoring'
import { useDraft } from '@renderer/kit/use-draft'
import AppDialog from '@renderer/ui/AppDialog.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import SelectField from '@renderer/ui/fields/SelectField.vue'
import DamageBoard from '../../parts/DamageBoard.vue'
import ScoredBoard from '../panel/ScoredBoard.vue'
import TokenButtons from '../panel/TokenButtons.vue'
import { useArena } from '../use-arena'

const emit = defineEmits<{ close: [] }>()
const { state, cast, name, play } = useArena()
const Correction = z.object({ kill: z.int(), damage: Damage, overkill: z.boolean() })

function asScored(kill: number) {
  const { damage = [], overkill = false } = state.value.killed[kill] ?? {}
  return { kill, damage: [...damage], overkill }
}
const { value: draft, discard } = useDraft(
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
const offered = computed(() => {
  const { kill, damage, overkill } = draft.value
  const { victim = 0, deaths = 0, flipped = false } = state.value.killed[kill] ?? {}
  const reading = readingOffers(state.value, victim, damage, overkill)
  const { killshotAt } = reading.board
  return { ...reading, board: { ...emptyBoard(cast.length), damage, killshotAt, deaths, flipped } }
})

function add(seat: number) {
  if (offered.value.hasRoom) draft.value.damage.push(seat)
}

function takeOne() {
  draft.value.damage.pop()
  draft.value.overkill = false
}

async function save() {
  const { overkill } = offered.value
  if (!(await play({ type: 'correct-kill', ...draft.value, overkill }))) return
  discard()
  emit('close')
}
</script>

<template>
  <AppDialog title="Correct an earlier killshot" width="wide" @close="emit('close')">
    <SelectField
      label="Killshot"
      :options="kills"
      :model-value="draft.kill"
      @update:model-value="draft = asScored($event)"
    />
    <DamageBoard class="picture" :board="offered.board" :cast="cast" :has-tile="false" />
    <TokenButtons :seats="offered.opponents" @add="add" @back="takeOne" />
    <CheckField
      v-if="state.dlc"
      label="The last token is overkill"
      :model-value="offered.overkill"
      @update:model-value="draft.overkill = $event"
    />
    <ScoredBoard title="Points for this board" :awards="scoreBoard(offered.board)" />
    <template #actions>
      <AppButton @click="draft = { ...draft, damage: [], overkill: false }">
        Clear the damage
      </AppButton>
      <AppButton variant="primary" :disabled="!draft.damage.length" @click="save">
        Save the correction
      </AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.picture {
  flex: none;
  max-width: 32rem;
  margin-inline: auto;
}
</style>
