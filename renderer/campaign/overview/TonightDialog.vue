<script setup lang="ts">
import { computed } from 'vue'
import { playerName } from '@shared/campaign/headline'
import { meetingsIn } from '@shared/campaign/season/pairings'
import { useOpenCampaign } from '../../kit/use-campaign'
import AppDialog from '../../ui/AppDialog.vue'
import AppButton from '../../ui/controls/AppButton.vue'
import CheckField from '../../ui/fields/CheckField.vue'
import NumberStepper from '../../ui/fields/NumberStepper.vue'
import { useTonight } from './use-tonight'

const emit = defineEmits<{ close: [] }>()
const { campaign, game } = useOpenCampaign()
const { tonight, choices, cameIds, fewest, tableRange, tableCount, seating, pickedId, pick, save } =
  useTonight()
const title = `${tonight.value.name}: who came?`
const meetings = meetingsIn(campaign.value)

const groups = computed(() => {
  const { tables, byeId } = seating.value
  const isRematch = ([one = '', other = '']: string[]) =>
    game.seats.paired && meetings(one, other) > 0
  return [
    ...tables.map((ids, index) => ({
      name: `Table ${index + 1}${isRematch(ids) ? ', a rematch' : ''}`,
      ids,
    })),
    ...(byeId ? [{ name: 'Bye', ids: [byeId] }] : []),
  ]
})

async function confirm() {
  if (await save()) emit('close')
}
</script>

<template>
  <AppDialog :title="title" width="wide" @close="emit('close')">
    <fieldset class="players" aria-label="Who came">
      <CheckField
        v-for="{ id, name, isStillPlaying } in tonight.players"
        :key="id"
        :label="name"
        :hint="isStillPlaying ? 'Still playing' : undefined"
        :disabled="isStillPlaying"
        :model-value="cameIds.includes(id)"
        @update:model-value="choices.came[id] = $event"
      />
    </fieldset>
    <CheckField
      v-if="game.seats.paired"
      v-model="choices.isByTable"
      toggle
      label="Pair players who are near each other in the standings"
    />
    <NumberStepper
      v-else-if="tableRange.max > tableRange.min"
      label="Tables"
      v-bind="tableRange"
      :model-value="tableCount"
      @update:model-value="choices.tableCount = $event"
    />
    <div class="tables">
      <div
        v-for="{ name, ids } in groups"
        :key="name"
        class="table"
        role="group"
        :aria-label="name"
      >
        <p class="eyebrow">{{ name }}</p>
        <AppButton v-for="id in ids" :key="id" :aria-pressed="id === pickedId" @click="pick(id)">
          <bdi class="truncate">{{ playerName(campaign, { playerId: id }) }}</bdi>
        </AppButton>
      </div>
    </div>
    <template #actions>
      <p class="grow soft small">
        {{ groups.length ? 'Tap two names to swap them.' : `Tick at least ${fewest} players.` }}
      </p>
      <AppButton variant="primary" :disabled="!groups.length" @click="confirm">
        Use these tables
      </AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.players {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(11rem, 1fr));
  column-gap: var(--space-3);
}
.tables {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(11rem, 1fr));
  gap: var(--space-2);
}
.table {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(8rem, 1fr));
  align-content: start;
  gap: var(--space-1);
  padding: var(--space-2);
  border-radius: var(--radius);
  background: var(--accent-wash);
}
.eyebrow {
  grid-column: 1 / -1;
}
.table > .button {
  min-width: 0;
}
</style>
