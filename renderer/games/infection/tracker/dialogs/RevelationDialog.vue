<script setup lang="ts">
import { computed } from 'vue'
import { z } from 'zod'
import { plural } from '@shared/core/words'
import { byId, survivorOf } from '@shared/games/infection/match/lookups'
import { revelationOffers } from '@shared/games/infection/match/offers/kit'
import type { InFight } from '@shared/games/infection/match/state'
import { mainWeapon } from '@shared/games/infection/roster/sheet'
import { healthWord } from '@shared/games/infection/rulings'
import { newId } from '@renderer/kit/use-campaign'
import { useDraft } from '@renderer/kit/use-draft'
import AppDialog from '@renderer/ui/AppDialog.vue'
import AppNotice from '@renderer/ui/AppNotice.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import { bound, refsOf } from '@renderer/ui/fields/fields'
import TextField from '@renderer/ui/fields/TextField.vue'
import { survivorOptions } from '../../parts/choices'
import CoveredPart from '../../parts/CoveredPart.vue'
import { useJourney } from '../use-journey'

const props = defineProps<{ state: InFight; start?: string; shielded?: boolean }>()
const { rulings, submit, close } = useJourney()
const party = computed(() =>
  revelationOffers(props.state, rulings.value).map((offer) => ({
    ...survivorOf(props.state, offer.id),
    ...offer,
  })),
)
const inParty = z.enum(party.value.map(({ id }) => id))
const Draft = z.object({
  who: inParty,
  giver: inParty.nullable(),
  secretId: z.enum(party.value.flatMap(({ secretIds }) => secretIds)).nullable(),
  text: z.string(),
  cost: z.enum(['isolated', 'weapon']),
})

/** No written secret is chosen to begin with, since it is covered and Tell shows it to everyone. */
function firstChoices(): z.infer<typeof Draft> {
  const who = props.start ?? party.value[0]?.id ?? ''
  const others = party.value.filter(({ id }) => id !== who)
  const giver = props.shielded ? (others.find(({ mayShield }) => mayShield) ?? others[0]) : null
  return { who, giver: giver?.id ?? null, secretId: null, text: '', cost: 'isolated' }
}

const { value: choices, discard } = useDraft(
  `revelation/${props.start}/${props.shielded}`,
  firstChoices(),
  Draft,
)
const { who, giver, secretId, text, cost } = refsOf(choices)
const pick = (who: string) =>
  (choices.value = { who, giver: null, secretId: null, text: text.value, cost: 'isolated' })
const teller = computed(() => byId(party.value, who.value))
const others = computed(() => party.value.filter(({ id }) => id !== who.value))
const slots = computed(() => [
  { value: null, label: `Their own (${plural(teller.value?.slots ?? 0, 'slot')} left)` },
  ...others.value.map((one) => ({
    value: one.id,
    label: `${one.label}’s${one.mayShield ? '' : ` (${one.hasSlot ? 'Incapacitated' : 'no slot'})`}`,
  })),
])
const shielder = computed(() => byId(party.value, giver.value))

const untold = computed(() => teller.value?.secretIds ?? [])
/** Null too if the chosen secret has just been rubbed out on a phone. */
const writtenId = computed(() => untold.value.find((id) => id === secretId.value) ?? null)
const secrets = computed(() => [
  ...untold.value.map((value, index) => ({ value, label: `Written secret ${index + 1}` })),
  { value: null, label: 'Another' },
])
const costs = computed(() => {
  const weapon = teller.value && mainWeapon(teller.value)
  const label = `Lose ${weapon?.card.name ?? 'the Main Weapon'}`
  return [
    { value: 'isolated', label: 'Become isolated' },
    { value: 'weapon', label, disabled: !teller.value?.mayLoseWeapon },
  ] as const
})

async function send(accepts: boolean) {
  const secret = writtenId.value
    ? { secretId: writtenId.value, text: '' }
    : { secretId: newId(), text: text.value.trim() }
  const telling = { ...secret, cost: cost.value }
  await submit(
    giver.value
      ? { type: 'shield', who: giver.value, to: who.value, telling: accepts ? telling : null }
      : { type: 'reveal', who: who.value, telling },
  )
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
      label="Whose slot? A companion takes a hit to give one."
      :options="slots"
    />
    <AppNotice v-if="shielder" :tone="shielder.diesOfAHit ? 'bad' : 'warn'">
      <b v-if="shielder.diesOfAHit">This hit kills {{ shielder.label }}.</b>
      <template v-else>
        {{ shielder.label }} goes from {{ healthWord(shielder.hits, rulings) }} to
        {{ healthWord(shielder.hits + 1, rulings) }}.
      </template>
      It spends one of their slots, even if {{ teller?.label }} refuses.
    </AppNotice>
    <ChoiceGroup
      v-if="untold.length"
      :model-value="writtenId"
      label="Which secret? The whole table will see it."
      :options="secrets"
      @update:model-value="secretId = $event"
    />
    <CoveredPart v-if="writtenId" :key="`${who} ${writtenId}`" what="this secret">
      <p dir="auto">{{ byId(teller?.secrets ?? [], writtenId)?.text }}</p>
    </CoveredPart>
    <TextField
      v-else
      v-model="text"
      label="The secret, if the display and the recap should have it"
      :maxlength="2000"
    />
    <ChoiceGroup v-model="cost" label="The price" :options="costs" />
    <template #actions>
      <AppButton v-if="giver" @click="send(false)">{{ teller?.label }} refuses</AppButton>
      <AppButton variant="primary" @click="send(true)">Tell it and leave</AppButton>
    </template>
  </AppDialog>
</template>
