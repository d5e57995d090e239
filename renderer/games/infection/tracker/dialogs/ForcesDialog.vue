<script setup lang="ts">
import { computed } from 'vue'
import { z } from 'zod'
import { byId } from '@shared/core/by-id'
import {
  describeSpecial,
  EQUIPMENT_KINDS,
  Equipment,
  Special,
} from '@shared/games/infection/data/stage'
import { RANGE_NAMES } from '@shared/games/infection/data/weapons'
import type { CommandOf } from '@shared/games/infection/match/commands'
import { forcesOffers } from '@shared/games/infection/match/offers/forces'
import { halfFilled, useDraft } from '@renderer/kit/use-draft'
import AppDialog from '@renderer/ui/AppDialog.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import { refsOf } from '@renderer/ui/fields/fields'
import NumberStepper from '@renderer/ui/fields/NumberStepper.vue'
import DangerEstimate from '../../director/DangerEstimate.vue'
import PrivatePart from '../../parts/PrivatePart.vue'
import ForcesFields from '../../setup/ForcesFields.vue'
import { useJourney } from '../use-journey'

const { state, rulings, submit, name, close } = useJourney()
const { fight, met } = state.value
const planned = forcesOffers(state.value, rulings.value)
const Form = z.object({
  tokens: z.int(),
  fighters: z.record(z.string(), z.boolean()),
  ticked: z.record(z.string(), z.boolean()),
  specials: z.array(halfFilled(Special)),
  equipment: z.array(halfFilled(Equipment)),
})
const draft = useDraft<z.infer<typeof Form>>(
  `forces/${state.value.stage}/${fight ? 'more' : 'first'}`,
  () => ({ tokens: planned.tokens, fighters: {}, ticked: {}, specials: [], equipment: [] }),
  Form,
)
const { tokens, fighters, ticked, specials, equipment } = refsOf(draft.value)

const isIn = ({ id, isUsual }: (typeof planned.party)[number]) => fighters.value[id] ?? isUsual

const command = computed((): CommandOf<'start-fight' | 'reinforce'> => {
  const forces = {
    tokens: tokens.value,
    specials: [...planned.specials.filter(({ id }) => ticked.value[id]), ...specials.value],
    equipment: [...planned.equipment.filter(({ id }) => ticked.value[id]), ...equipment.value],
  }
  const party = planned.party.filter(isIn).map(({ id }) => id)
  return fight
    ? { type: 'reinforce', ...forces }
    : { type: 'start-fight', ...forces, fighters: party }
})

async function commit() {
  await submit(command.value)
  draft.discard()
  close()
}
</script>

<template>
  <AppDialog :title="fight ? 'Reinforce the Fight' : 'Fight now'" @close="close">
    <NumberStepper
      v-model="tokens"
      :label="`Tokens, from a pool of ${state.pool}`"
      :max="999"
      @keyup.enter="commit"
    />
    <DangerEstimate :forces="command" />
    <fieldset v-if="planned.party.length > 1">
      <legend class="eyebrow">Who is in it</legend>
      <div class="row party">
        <CheckField
          v-for="one in planned.party"
          :key="one.id"
          :model-value="isIn(one)"
          :label="name(one.id)"
          @update:model-value="fighters[one.id] = $event"
        />
      </div>
    </fieldset>
    <PrivatePart
      v-if="planned.specials.length + planned.equipment.length"
      what="the planned forces"
    >
      <p class="eyebrow">Planned for this stage</p>
      <CheckField
        v-for="one in planned.specials"
        :key="one.id"
        :model-value="!!ticked[one.id]"
        :label="one.name"
        :hint="describeSpecial(one) + (byId(met, one.id) ? ' · already met' : '')"
        @update:model-value="ticked[one.id] = $event"
      />
      <CheckField
        v-for="one in planned.equipment"
        :key="one.id"
        :model-value="!!ticked[one.id]"
        :label="one.name"
        :hint="`At ${RANGE_NAMES[one.range]}: ${EQUIPMENT_KINDS[one.kind].effect}`"
        @update:model-value="ticked[one.id] = $event"
      />
    </PrivatePart>
    <ForcesFields v-model:specials="specials" v-model:equipment="equipment" />
    <template #actions>
      <AppButton variant="primary" autofocus @click="commit">
        {{ fight ? 'Bring them in' : 'Start the Fight' }}
      </AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.party {
  gap: 0 var(--space-4);
}
</style>
