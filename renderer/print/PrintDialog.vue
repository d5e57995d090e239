<script setup lang="ts">
import { FileDown, Printer } from '@lucide/vue'
import { computed, ref, shallowRef } from 'vue'
import { matchesOf, matchOf } from '@shared/campaign/campaign'
import { latestTracked, type Paper, type PrintRequest } from '@shared/campaign/reports/print-job'
import { viewOf } from '@shared/campaign/view'
import { byId } from '@shared/core/by-id'
import { photosNamedIn } from '@shared/core/photo'
import { capitalised } from '@shared/core/words'
import { request } from '../client/bridge'
import { router } from '../client/router'
import { useCollectionStore, useShellStore } from '../client/stores'
import { usePreference } from '../kit/preference'
import { printedSetup } from '../kit/printed-setup'
import { useOpenCampaign } from '../kit/use-campaign'
import AppDialog from '../ui/AppDialog.vue'
import AppNotice from '../ui/AppNotice.vue'
import AppButton from '../ui/controls/AppButton.vue'
import CheckField from '../ui/fields/CheckField.vue'
import ChoiceGroup from '../ui/fields/ChoiceGroup.vue'
import SelectField from '../ui/fields/SelectField.vue'
import { plain } from '../ui/plain'
import { packOf, PAPER_NAMES, sheetsFor } from './parts'
import PdfPreview from './PdfPreview.vue'
import PrintWait from './PrintWait.vue'

defineEmits<{ close: [] }>()
const { overlay } = useShellStore()
const asked = overlay?.name === 'print' ? overlay : undefined
const { campaign, game } = useOpenCampaign()
const matches = matchesOf(campaign.value).reverse()
const inView = byId(matches, router.currentRoute.value.params.id)

const matchId = ref(asked?.matchId ?? (inView ?? latestTracked(campaign.value))?.id ?? null)
const impliedId = asked?.matchId || inView ? undefined : matchId.value
const sheets = computed(() => sheetsFor(campaign.value, matchId.value))
const ticked = ref(new Set(asked?.parts ?? packOf(sheets.value)))
const paper = usePreference<Paper>(
  'paper',
  ['US', 'CA', 'MX', 'PH'].includes(useShellStore().region) ? 'letter' : 'a4',
)
const trueSized = computed(() =>
  sheets.value.find(({ id, isTrueSize }) => isTrueSize && ticked.value.has(id)),
)
const blank = ref(false)
const hasPhotos = photosNamedIn(campaign.value).length > 0
const printsPhotos = usePreference('print-photos', true)
const moment = ref<PrintRequest['moment']>('now')

const wantedId = ref(asked?.onlyId ?? null)
const subjects = computed(() => {
  const match = matchOf(campaign.value, matchId.value)
  const printed = { campaign: viewOf(campaign.value), match: match?.state ? match : null }
  const all = sheets.value
    .filter(({ id }) => ticked.value.has(id))
    .flatMap((sheet) => sheet.subjects?.(printed) ?? [])
  return new Map(all.map(({ id, name }) => [id, name]))
})
const onlyId = computed(() => [...subjects.value.keys()].find((id) => id === wantedId.value))

const wizard = printedSetup()
const kinds = sheets.value.flatMap(({ looksAhead }) => looksAhead?.kinds ?? [])
const shelves = useCollectionStore().state?.items
const items = Object.fromEntries(kinds.map((kind) => [kind, Object.values(shelves?.[kind] ?? {})]))
const ahead = plain({ items, ...wizard })

const job = computed(() => {
  const parts = sheets.value.map(({ id }) => id).filter((id) => ticked.value.has(id))
  return parts.length
    ? {
        parts,
        paper: paper.value,
        blank: blank.value,
        withoutPhotos: !printsPhotos.value,
        matchId: matchId.value,
        moment: moment.value,
        onlyId: onlyId.value,
        isMatchImplied: matchId.value === impliedId,
        setup: asked?.setup,
        ...ahead,
      }
    : null
})

const isBusy = ref(false)
const outcome = shallowRef<{ tone: 'good' | 'bad'; text: string } | null>(null)
async function send(name: 'savePdf' | 'print') {
  if (!job.value) return
  isBusy.value = true
  outcome.value = null
  const reply = await request(name, job.value).finally(() => (isBusy.value = false))
  if (!reply) return
  const text = !reply.ok
    ? reply.message
    : 'fileName' in reply
      ? `Saved ${reply.fileName}`
      : 'Sent to the printer'
  outcome.value = { tone: reply.ok ? 'good' : 'bad', text }
}
</script>

<template>
  <AppDialog title="Print" width="full" @close="$emit('close')">
    <div class="print">
      <div class="options stack">
        <SelectField
          v-if="matches.length > 1"
          v-model="matchId"
          :label="capitalised(game.words.match)"
          :options="
            matches.map(({ id, number, title }) => ({ value: id, label: `${number}. ${title}` }))
          "
        />
        <SelectField
          v-if="subjects.size > 1"
          label="Sheets for"
          :options="[
            { value: null, label: 'Everyone' },
            ...[...subjects].map(([value, label]) => ({ value, label })),
          ]"
          :model-value="onlyId ?? null"
          @update:model-value="wantedId = $event"
        />
        <fieldset class="parts">
          <legend class="field-label">Parts</legend>
          <CheckField
            v-for="{ id, title, about } in sheets"
            :key="id"
            :label="title"
            :hint="about"
            :model-value="ticked.has(id)"
            @update:model-value="$event ? ticked.add(id) : ticked.delete(id)"
          />
        </fieldset>
      </div>
      <div class="pages stack">
        <div class="choices-row row">
          <ChoiceGroup
            v-model="paper"
            label="Paper"
            hide-label
            :options="[
              { value: 'a4', label: 'A4' },
              { value: 'letter', label: 'Letter' },
            ]"
          />
          <ChoiceGroup
            v-model="blank"
            label="Filled or blank"
            hide-label
            :options="[
              { value: false, label: 'Filled' },
              { value: true, label: 'Blank' },
            ]"
          />
          <ChoiceGroup
            v-if="matchId"
            v-model="moment"
            label="When"
            hide-label
            :options="[
              { value: 'now', label: 'As it stands' },
              { value: 'start', label: 'Before play' },
            ]"
          />
          <CheckField v-if="hasPhotos" v-model="printsPhotos" label="Photos" />
        </div>
        <p v-if="trueSized" class="warning small">
          {{ trueSized.title }} are true size only on {{ PAPER_NAMES[paper] }} paper, at 100%. A
          printer that holds other paper shrinks them.
        </p>
        <PdfPreview :job="job" />
      </div>
    </div>
    <template #actions>
      <AppNotice v-if="outcome" class="grow" :tone="outcome.tone" role="status">
        {{ outcome.text }}
      </AppNotice>
      <PrintWait v-if="isBusy" class="grow" purpose="output" />
      <AppButton :icon="FileDown" :disabled="!job || isBusy" @click="send('savePdf')">
        Save PDF…
      </AppButton>
      <AppButton
        variant="primary"
        :icon="Printer"
        :disabled="!job || isBusy"
        @click="send('print')"
      >
        Print…
      </AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.print {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(12rem, 1fr) minmax(0, 3fr);
  gap: var(--space-4);
  min-height: 16rem;
}
.options {
  padding: var(--space-1);
  overflow: auto;
}
.parts {
  display: grid;
  gap: var(--space-2);
}
.choices-row {
  column-gap: var(--space-5);
}
</style>
