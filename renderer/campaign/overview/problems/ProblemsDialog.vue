<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import { problemsOf, type DatedProblem } from '@shared/campaign/ledger/problems'
import { useOpenCampaign } from '../../../kit/use-campaign'
import AppDialog from '../../../ui/AppDialog.vue'
import AppButton from '../../../ui/controls/AppButton.vue'
import ChangeDialog from '../../results/ChangeDialog.vue'
import type { Proposal } from '../../results/use-match-menu'
import ProblemRow from './ProblemRow.vue'

/** The problems that are open or, with `stands`, those that the group has let stand. */
const props = defineProps<{ stands?: boolean }>()
const emit = defineEmits<{ close: [] }>()
const { campaign, dispatch } = useOpenCampaign()
const problems = computed(() =>
  problemsOf(campaign.value).filter(({ stands }) => stands === props.stands),
)
const groups = computed(() => [
  ...Map.groupBy(problems.value, ({ when, matchId }) => `${when} ${matchId}`),
])
watch(problems, ({ length }) => length || emit('close'))

const proposal = shallowRef<Proposal | null>(null)
function takeBack({ text, takeBack: command }: DatedProblem) {
  proposal.value = command && { title: 'Take it back', about: text, verb: 'Take it back', command }
}
const toggle = (some: DatedProblem[]) =>
  dispatch({ type: 'let-stand', ids: some.map(({ id }) => id), stands: !props.stands })
</script>

<template>
  <AppDialog
    :title="stands ? 'Left to stand' : 'What does not add up'"
    width="wide"
    @close="emit('close')"
  >
    <p v-if="!stands && problems.length > 1" class="soft small">
      Start at the top, because one mend often clears those below it.
    </p>
    <section v-for="[key, group] in groups" :key="key">
      <h3>{{ group[0]?.when }}</h3>
      <ul :aria-label="group[0]?.when">
        <ProblemRow
          v-for="problem in group"
          :key="problem.id"
          :problem="problem"
          @take-back="takeBack(problem)"
          @toggle="toggle([problem])"
        />
      </ul>
    </section>
    <template v-if="!stands && problems.length > 1" #actions>
      <AppButton @click="toggle(problems)">Let them all stand</AppButton>
    </template>
  </AppDialog>
  <ChangeDialog v-if="proposal" :proposal="proposal" @close="proposal = null" />
</template>
