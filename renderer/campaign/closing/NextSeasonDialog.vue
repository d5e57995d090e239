<script setup lang="ts">
import { z } from 'zod'
import { LIMITS } from '@shared/core/fields'
import { request } from '../../client/bridge'
import { showOpened } from '../../client/opening'
import { lazy } from '../../games/looks'
import { screensOf } from '../../games/screens'
import { useOpenCampaign } from '../../kit/use-campaign'
import { useDraft } from '../../kit/use-draft'
import AppDialog from '../../ui/AppDialog.vue'
import AppButton from '../../ui/controls/AppButton.vue'
import CheckField from '../../ui/fields/CheckField.vue'
import TextField from '../../ui/fields/TextField.vue'

defineEmits<{ close: [] }>()
const { campaign, game } = useOpenCampaign()
const { nextSeason } = screensOf(game.id)

/** "Tuesday 2" after "Tuesday", and "Tuesday 3" after that. */
const [, stem = '', number = '1'] = /^(.*?)(?: (\d{1,4}))?$/s.exec(campaign.value.title) ?? []
const usualTitle = `${stem.slice(0, LIMITS.name - 6)} ${Number(number) + 1}`

const { value: form, discard } = useDraft(
  'next-season',
  () => ({ title: '', keepsRoster: true }),
  z.strictObject({ title: z.string(), keepsRoster: z.boolean() }),
)

async function start() {
  const { title, keepsRoster } = form.value
  const opening = request('nextSeason', { title: title.trim() || usualTitle, keepsRoster })
  await showOpened(opening)
  if ((await opening)?.status === 'open') discard()
}
</script>

<template>
  <AppDialog title="Next season" @close="$emit('close')">
    <form id="next-season" class="stack" @submit.prevent="start">
      <TextField v-model="form.title" label="Campaign name" :placeholder="usualTitle" autofocus />
      <CheckField
        v-model="form.keepsRoster"
        :label="`Keep the ${game.words.roster}`"
        :hint="game.words.nextSeason"
      />
      <component :is="lazy(nextSeason)" v-if="nextSeason && form.keepsRoster" />
      <p class="soft small">
        It is a new campaign, with the same players and rulings. This one stays as it is.
      </p>
    </form>
    <template #actions>
      <AppButton variant="primary" submit form="next-season">Start the season</AppButton>
    </template>
  </AppDialog>
</template>
