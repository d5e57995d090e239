<script setup lang="ts">
import { ArrowDown, ArrowUp, CalendarDays, Dices, Pencil, PencilLine, Trash2 } from '@lucide/vue'
import { computed, ref } from 'vue'
import { planOf, type PlannedMatch } from '@shared/campaign/campaign'
import { playerName } from '@shared/campaign/headline'
import { useOpenCampaign } from '../../kit/use-campaign'
import AppButton from '../../ui/controls/AppButton.vue'
import AppMenu from '../../ui/controls/AppMenu.vue'
import ResultDialog from '../results/ResultDialog.vue'
import { usePlan } from '../use-plan'
import PlanDialog from './PlanDialog.vue'
import TrailStop from './TrailStop.vue'

const props = defineProps<{ planned: PlannedMatch; index: number; isMain: boolean }>()
const { campaign, game, dispatch } = useOpenCampaign()
const { describe, setUp } = usePlan()
const dialog = ref<'edit' | 'result' | null>(null)

const words = computed(() => {
  const { title, players } = describe(props.planned)
  const bye = playerName(campaign.value, { playerId: props.planned.round?.byeId ?? null })
  return {
    title: players || 'Players to be settled',
    text: bye ? `${title} · ${bye} has a bye` : title,
  }
})

const items = computed(() => {
  const { planned, index } = props
  const move = (to: number) => () => dispatch({ type: 'move-plan', id: planned.id, to })
  return [
    { label: 'Enter its result…', icon: PencilLine, run: () => (dialog.value = 'result') },
    { label: 'Edit…', icon: Pencil, run: () => (dialog.value = 'edit') },
    { label: 'Earlier', icon: ArrowUp, disabled: !index, run: move(index - 1) },
    {
      label: 'Later',
      icon: ArrowDown,
      disabled: index === planOf(campaign.value).length - 1,
      run: move(index + 1),
    },
    {
      label: 'Take off the plan',
      icon: Trash2,
      run: () => dispatch({ type: 'unplan', id: planned.id }),
    },
  ]
})
</script>

<template>
  <TrailStop
    :when="isMain ? 'now' : 'ahead'"
    :mark="CalendarDays"
    :eyebrow="isMain ? 'Next' : undefined"
    v-bind="words"
    data-planned
  >
    <AppButton v-if="isMain" variant="primary" :icon="Dices" @click="setUp(planned)">
      Set up a {{ game.words.match }}
    </AppButton>
    <AppButton v-else @click="setUp(planned)">Set up</AppButton>
    <AppMenu :label="`More for ${words.title}`" :items="items" />
    <PlanDialog v-if="dialog === 'edit'" :planned="planned" @close="dialog = null" />
    <ResultDialog v-if="dialog === 'result'" :planned="planned" @close="dialog = null" />
  </TrailStop>
</template>
