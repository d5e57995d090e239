<script setup lang="ts">
import { computed, watchEffect } from 'vue'
import { byId } from '@shared/core/by-id'
import AppDialog from '@renderer/ui/AppDialog.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { isTyping } from '@renderer/ui/input/is-typing'
import { letterOf } from '@renderer/ui/input/key-meanings'
import SheetDialog from '../../builder/SheetDialog.vue'
import { useGroup } from '../../builder/use-group'
import { useCover } from '../../parts/use-cover'
import AttendanceList from '../panel/AttendanceList.vue'
import RoadTest from '../panel/RoadTest.vue'
import { useJourney, type Dialog } from '../use-journey'
import ArrivalDialog from './ArrivalDialog.vue'
import ForcesDialog from './ForcesDialog.vue'
import IdeaDialog from './IdeaDialog.vue'
import InfectedDialog from './InfectedDialog.vue'
import NewcomerDialog from './NewcomerDialog.vue'
import RecapDialog from './RecapDialog.vue'
import RecapLineDialog from './RecapLineDialog.vue'
import RerollDialog from './RerollDialog.vue'
import RevelationDialog from './RevelationDialog.vue'
import StageDialog from './StageDialog.vue'
import StageIdeaDialog from './StageIdeaDialog.vue'
import SurvivorDialog from './SurvivorDialog.vue'

const props = defineProps<{ dialog: Dialog }>()
const { match, state, rulings, fighting, close } = useJourney()
const { save } = useGroup()
const isCovered = useCover()

const survivor = computed(() =>
  byId(state.value.survivors, 'id' in props.dialog && props.dialog.id),
)
watchEffect(() => props.dialog.name === 'revelation' && !fighting.value && close())

/** An open dialog blocks the tracker's keys, so K for the cover is handled here too. */
function cover(event: KeyboardEvent) {
  const isChord = event.ctrlKey || event.metaKey || event.altKey
  if (letterOf(event) !== 'k' || isChord || event.repeat || isTyping(event.target)) return
  isCovered.value = !isCovered.value
  if (isCovered.value && props.dialog.name === 'idea') close()
}
</script>

<template>
  <div class="dialogs" @keydown="cover">
    <ForcesDialog v-if="dialog.name === 'forces'" />
    <InfectedDialog v-else-if="dialog.name === 'infected'" />
    <RerollDialog v-else-if="dialog.name === 'reroll'" :start="dialog.die" />
    <StageDialog v-else-if="dialog.name === 'stage'" :start="dialog.index" />
    <RecapLineDialog v-else-if="dialog.name === 'recap-line'" />
    <RecapDialog v-else-if="dialog.name === 'recap'" />
    <template v-else-if="dialog.name === 'idea'">
      <StageIdeaDialog v-if="dialog.table === 'stage'" />
      <IdeaDialog v-else :table="dialog.table" />
    </template>
    <RevelationDialog
      v-else-if="dialog.name === 'revelation' && fighting"
      :state="fighting"
      :start="dialog.id"
      :shielded="dialog.shielded"
    />
    <ArrivalDialog v-else-if="dialog.name === 'arrival'" :command="dialog.command" />
    <SurvivorDialog v-else-if="dialog.name === 'survivor' && survivor" :survivor="survivor" />
    <SheetDialog
      v-else-if="dialog.name === 'sheet' && survivor"
      :title="`Edit ${survivor.label}`"
      :draft-name="survivor.id"
      :start="survivor"
      :rulings="rulings"
      :save="(sheet) => save(sheet, match)"
      @close="close"
    />
    <NewcomerDialog v-else-if="dialog.name === 'newcomer'" />
    <NewcomerDialog v-else-if="dialog.name === 'stranger'" :stranger="dialog.text" />
    <AppDialog v-else-if="dialog.name === 'test'" title="Ask for a roll" @close="close">
      <p class="soft small">It takes nobody’s go, and a failure gives no token.</p>
      <RoadTest @done="close" />
    </AppDialog>
    <AppDialog v-else-if="dialog.name === 'attendance'" title="Who is here tonight?" @close="close">
      <AttendanceList />
      <template #actions><AppButton variant="primary" @click="close">Done</AppButton></template>
    </AppDialog>
  </div>
</template>

<style scoped>
.dialogs {
  display: contents;
}
</style>
