<script setup lang="ts">
import { computed, ref } from 'vue'
import { playersOf } from '@shared/campaign/campaign'
import { namesIn, newcomersAmong } from '@shared/campaign/season/names'
import { plural } from '@shared/core/words'
import AppDialog from '../ui/AppDialog.vue'
import AppNotice from '../ui/AppNotice.vue'
import AppButton from '../ui/controls/AppButton.vue'
import CheckField from '../ui/fields/CheckField.vue'
import TextField from '../ui/fields/TextField.vue'
import { newId, useOpenCampaign } from './use-campaign'

/** Shows how a pasted list was read, and adds its players as one action. */
const props = defineProps<{ names: string[] }>()
const emit = defineEmits<{ close: [] }>()
const { campaign, dispatch } = useOpenCampaign()
const text = ref(props.names.join('\n'))
const answers = ref(new Map<string, boolean>())
// One stem for the life of the dialog, so that a repeated press adds the list once.
const stem = newId()

const newcomers = computed(() =>
  newcomersAmong(namesIn(text.value), playersOf(campaign.value)).map((one) => ({
    ...one,
    isAdded: answers.value.get(one.label) ?? one.isLikelyNew,
  })),
)
const doubtful = computed(() => newcomers.value.filter(({ doubt }) => doubt))
const players = computed(() =>
  newcomers.value.flatMap(({ name, isAdded }, at) => (isAdded ? { id: stem + at, name } : [])),
)

async function add() {
  if (await dispatch({ type: 'add-players', players: players.value })) emit('close')
}
</script>

<template>
  <AppDialog title="Add players" @close="emit('close')">
    <TextField v-model="text" label="Names, one to a line" :rows="Math.min(8, names.length + 1)" />
    <AppNotice v-if="doubtful.length" tone="warn">
      <p>Are these different people? Tick each one that is.</p>
      <CheckField
        v-for="{ label, doubt, isAdded } in doubtful"
        :key="label"
        :label="label"
        :hint="doubt"
        :model-value="isAdded"
        @update:model-value="answers.set(label, $event)"
      />
    </AppNotice>
    <template #actions>
      <AppButton variant="primary" autofocus :disabled="!players.length" @click="add">
        Add {{ plural(players.length, 'player') }}
      </AppButton>
    </template>
  </AppDialog>
</template>
