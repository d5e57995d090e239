<script setup lang="ts">
import { Dices, Plus } from '@lucide/vue'
import { computed, ref, shallowRef } from 'vue'
import { z } from 'zod'
import { capitalised } from '@shared/core/words'
import { IDEA_KIND } from '@shared/games/infection/collection'
import { IDEA_TABLES, type Idea, type IdeaTable } from '@shared/games/infection/data/idea'
import { partsOf, SAMPLE_IDEAS } from '@shared/games/infection/data/ideas/draw'
import { blankStage } from '@shared/games/infection/data/stage'
import { hereTonight, stageOf } from '@shared/games/infection/match/lookups'
import { addStageOffer } from '@shared/games/infection/match/offers/route'
import ItemDialog from '@renderer/kit/ItemDialog.vue'
import { newId } from '@renderer/kit/use-campaign'
import { useDraft } from '@renderer/kit/use-draft'
import { openPageId, useNotebook } from '@renderer/kit/use-notebook'
import AppDialog from '@renderer/ui/AppDialog.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import AppTag from '@renderer/ui/controls/AppTag.vue'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import TextField from '@renderer/ui/fields/TextField.vue'
import IdeaEditor from '../../collection/IdeaEditor.vue'
import { survivorOptions } from '../../parts/choices'
import { useDeck } from '../../parts/use-deck'
import { useJourney } from '../use-journey'

const props = defineProps<{ table: IdeaTable }>()
const { state, play, open, close } = useJourney()
const { write } = useNotebook()
const deck = useDeck()
const { value: text, discard } = useDraft(
  `idea/${props.table}`,
  deck().idea(props.table),
  z.string(),
)
const finders = computed(() => survivorOptions(hereTonight(state.value)))
const who = ref(finders.value[0]?.value ?? '')
const writing = shallowRef<Idea>()
const TAKE: Partial<Record<IdeaTable, string>> = {
  find: 'They find it',
  place: 'Add it to the route',
}

const WHO_SEES: Partial<Record<IdeaTable, string>> = {
  find: 'Everyone sees its name, before the colon, and its description.',
  place: 'Everyone sees the name before the colon. The rest goes into your stage notes.',
  stranger:
    'If they join, everyone sees the name before the colon. Only their player sees the rest.',
}

function drawAgain() {
  text.value = deck().idea(props.table)
  discard()
}

function keep(): Promise<boolean> {
  const { name, about } = partsOf(text.value)
  const id = newId()
  if (props.table === 'find')
    return play({ type: 'find', who: who.value, found: { id, name, about } })
  if (props.table === 'place') {
    return play(addStageOffer(state.value, { ...blankStage(id, name), notes: about }).command)
  }
  openPageId.value = id
  if (props.table === 'stranger')
    return write(id, { kind: 'person', title: name, text: capitalised(about) })
  return write(id, { kind: 'scene', text: text.value.trim(), stageId: stageOf(state.value).id })
}

async function take() {
  if (!(await keep())) return
  discard()
  close()
}
</script>

<template>
  <AppDialog :title="`A ${IDEA_TABLES[table].toLowerCase()}`" @close="close">
    <TextField
      v-model="text"
      label="Take it, change it or draw again"
      :hint="WHO_SEES[table]"
      :rows="3"
      :maxlength="2000"
    />
    <div class="row">
      <AppTag v-if="SAMPLE_IDEAS[table].includes(text)">Sample</AppTag>
      <span class="grow" />
      <AppButton variant="quiet" :icon="Plus" @click="writing = { id: newId(), table, text: '' }">
        Add your own to the table
      </AppButton>
    </div>
    <ChoiceGroup v-if="table === 'find'" v-model="who" label="Who finds it?" :options="finders" />
    <ItemDialog
      v-if="writing"
      :kind="IDEA_KIND"
      :item="writing"
      :editor="IdeaEditor"
      @close="writing = undefined"
    />
    <template #actions>
      <AppButton :icon="Dices" @click="drawAgain">Draw again</AppButton>
      <AppButton v-if="table === 'stranger'" @click="open({ name: 'stranger', text })">
        They join the group
      </AppButton>
      <AppButton variant="primary" autofocus :disabled="!partsOf(text).name" @click="take">
        {{ TAKE[table] ?? 'Keep it in the notebook' }}
      </AppButton>
    </template>
  </AppDialog>
</template>
