<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { z } from 'zod'
import { byId } from '@shared/core/by-id'
import { isAllowed } from '@shared/core/offer'
import { plural } from '@shared/core/words'
import { isDirected } from '@shared/games/infection/director/state'
import { standing, survivorOf } from '@shared/games/infection/match/lookups'
import {
  firstTeller,
  revelationOffer,
  shieldOffers,
} from '@shared/games/infection/match/offers/revelation'
import type { InFight } from '@shared/games/infection/match/state'
import { newId } from '@renderer/kit/use-campaign'
import { useDraft } from '@renderer/kit/use-draft'
import AppDialog from '@renderer/ui/AppDialog.vue'
import AppNotice from '@renderer/ui/AppNotice.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import { bound, refsOf } from '@renderer/ui/fields/fields'
import { survivorOptions } from '../../parts/choices'
import CoveredPart from '../../parts/CoveredPart.vue'
import TellingStep from '../../steps/TellingStep.vue'
import { useJourney } from '../use-journey'

const props = defineProps<{ state: InFight; start?: string; shielded?: boolean }>()
const { rulings, submit, close } = useJourney()
const step = useTemplateRef('step')
const party = computed(() => standing(props.state).map(({ id }) => survivorOf(props.state, id)))
const inParty = z.enum(party.value.map(({ id }) => id))
const Form = z.object({
  who: inParty,
  giver: inParty.nullable(),
  secretId: z.string().nullable(),
  text: z.string(),
  cost: z.enum(['isolated', 'weapon']),
})

/**
 * Against Safehouse the teller is at the laptop, so their next written secret is chosen. An Infected
 * player must choose one, since it is covered, and may not be the one that was told aloud.
 */
const usualSecret = (who: string): string | null =>
  (isDirected(props.state) && revelationOffer(props.state, who).secrets[0]?.id) || null

function firstChoices(): z.infer<typeof Form> {
  const who = props.start ?? firstTeller(props.state) ?? party.value[0]?.id ?? ''
  const givers = props.shielded ? shieldOffers(props.state, who, rulings.value) : []
  const giver = (givers.find(isAllowed) ?? givers[0])?.id ?? null
  return { who, giver, secretId: usualSecret(who), text: '', cost: 'isolated' }
}

const name = `revelation/${props.start}/${props.shielded}`
const { value: choices, discard } = useDraft(name, firstChoices(), Form)
const { who, giver, secretId, text, cost } = refsOf(choices)
function pick(who: string) {
  const secretId = text.value ? null : usualSecret(who)
  choices.value = { who, giver: null, secretId, text: text.value, cost: 'isolated' }
}
const teller = computed(() => survivorOf(props.state, who.value))
const offer = computed(() => revelationOffer(props.state, who.value))
const shields = computed(() => shieldOffers(props.state, who.value, rulings.value))
const shield = computed(() => byId(shields.value, giver.value))
const slots = computed(() => [
  { value: null, label: `No (${plural(teller.value.slots, 'slot')} left)` },
  ...shields.value.map(({ id, label }) => ({ value: id, label })),
])

async function send(isAccepted: boolean) {
  const { command } = shield.value ?? offer.value
  const telling = step.value?.telling(newId())
  await submit(isAccepted && telling ? { ...command, telling } : command)
  discard()
  close()
}
</script>

<template>
  <AppDialog title="Revelation" width="wide" @close="close">
    <ChoiceGroup
      v-bind="bound(who, pick)"
      label="Who leaves the Fight?"
      :options="survivorOptions(party)"
    />
    <ChoiceGroup
      v-model="giver"
      label="Does a companion step in, and give up a slot of their own?"
      :options="slots"
    />
    <AppNotice v-if="shield" :tone="shield.isFatal ? 'bad' : 'warn'">
      <component :is="shield.isFatal ? 'b' : 'span'">{{ shield.warning }}</component>
      The slot is spent even if {{ teller.label }} refuses. {{ shield.prompt }}
    </AppNotice>
    <AppNotice v-else-if="offer.objection" tone="warn">{{ offer.objection.message }}</AppNotice>
    <TellingStep
      ref="step"
      v-slot="{ secret }"
      v-model:secret-id="secretId"
      v-model:text="text"
      v-model:cost="cost"
      :offer="offer"
    >
      <CoveredPart :key="`${who} ${secret.id}`" what="this secret">
        <p dir="auto">{{ secret.text }}</p>
      </CoveredPart>
    </TellingStep>
    <template #actions>
      <AppButton v-if="shield" @click="send(false)">{{ teller.label }} refuses</AppButton>
      <AppButton variant="primary" @click="send(true)">{{ offer.label }}</AppButton>
    </template>
  </AppDialog>
</template>
