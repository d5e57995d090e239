<script setup lang="ts">
import { RotateCcw } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { finishedMatches, rulingsOf } from '@shared/campaign/campaign'
import {
  campaignRulings,
  defaultRulings,
  foundingRulings,
  matchRulings,
  rulingsInForce,
  type RulingValues,
} from '@shared/core/rulings'
import { useOpenCampaign } from '../kit/use-campaign'
import AppPage from '../ui/AppPage.vue'
import AppButton from '../ui/controls/AppButton.vue'
import RulingsForm from '../ui/fields/RulingsForm.vue'
import ChangeDialog from './results/ChangeDialog.vue'
import type { Proposal } from './results/use-match-menu'

const { campaign, game, dispatch } = useOpenCampaign()
const { match, matches } = game.words
const values = computed(() => rulingsOf(campaign.value))
const proposal = shallowRef<Proposal | null>(null)

/** A change to what shapes the campaign first says what it does to the matches already played. */
async function set(rulings: RulingValues) {
  const command = { type: 'set-rulings', rulings } as const
  const [id, ruling] =
    foundingRulings(game.rulings).find(([id]) => rulings[id] !== values.value[id]) ?? []
  if (!id || !ruling || !finishedMatches(campaign.value).length) {
    await dispatch(command)
    return
  }
  const value = String(rulings[id])
  proposal.value = {
    title: `Change to ${ruling.options[value]}`,
    about: `${ruling.meanings?.[value] ?? ''} This also counts for the ${matches} already played, and you can change back.`,
    verb: 'Change it',
    command,
  }
}

const ofCampaign = (isFromNow: boolean) =>
  Object.fromEntries(
    Object.entries(campaignRulings(rulingsInForce(game.rulings, values.value))).filter(
      ([, { countsFromThen = false }]) => countsFromThen === isFromNow,
    ),
  )

const groups = computed(() =>
  [
    {
      title: 'For the whole campaign',
      about: `A change here also counts for the ${matches} already played.`,
      rulings: ofCampaign(false),
    },
    {
      title: 'From now on',
      about: `A change here leaves the ${matches} already played as they were.`,
      rulings: ofCampaign(true),
    },
    {
      title: `For each ${match}`,
      about: `A ${match} keeps the ones that it started with.`,
      rulings: matchRulings(game.rulings),
    },
  ].filter(({ rulings }) => Object.keys(rulings).length),
)
</script>

<template>
  <AppPage
    title="Rulings"
    about="Our own choices where the sources are silent; none is an official rule."
  >
    <template #actions>
      <AppButton :icon="RotateCcw" @click="set(defaultRulings(game.rulings))">
        Back to the defaults
      </AppButton>
    </template>
    <section
      v-for="{ title, about, rulings } in groups"
      :key="title"
      class="stack"
      :aria-label="title"
    >
      <div>
        <h2>{{ title }}</h2>
        <p class="soft small">{{ about }}</p>
      </div>
      <RulingsForm :rulings="rulings" :model-value="values" @update:model-value="set" />
    </section>
    <ChangeDialog v-if="proposal" :proposal="proposal" @close="proposal = null" />
  </AppPage>
</template>
