import { computed, ref, shallowRef, watch } from 'vue'
import { type Role } from '@shared/results/headings'
import { namesIn, peopleIn, type Sameness } from '@shared/results/names'
import { planImport } from '@shared/results/plan'
import { questionsOf, type Answers } from '@shared/results/questions'
import { readResults } from '@shared/results/read'
import { resultTables, tableOf } from '@shared/results/table'
import { useSheet } from '../../../kit/sheets/use-sheet'
import { newId, useOpenCampaign } from '../../../kit/use-campaign'
import { dayOf, eveningOf, timeOn } from '../../../ui/times'

/** A sheet of results on its way in: what it asks of the user, and what it would add. */
export function useImport() {
  const { campaign, game } = useOpenCampaign()
  const sheet = useSheet<Role>('pasted results')
  const { source, choices } = sheet
  const answers = ref<Answers>({})
  const sameness = shallowRef<Sameness>(new Map())
  // An answer is about one sheet, and must not be taken for the next one's.
  watch(source, () => {
    answers.value = {}
    sameness.value = new Map()
  })

  const tables = computed(() =>
    source.value?.ok ? source.value.grids.map((grid) => tableOf(grid, game, choices.value)) : [],
  )
  const readable = computed(() => resultTables(tables.value, game))
  const questions = computed(() => questionsOf(readable.value, game))
  const isAsking = computed(() => questions.value.some(({ id }) => !answers.value[id]))
  const read = computed(() => {
    if (!source.value?.ok) return source.value
    return isAsking.value ? null : readResults(tables.value, game, answers.value)
  })
  const people = computed(() =>
    read.value?.ok ? peopleIn(campaign.value, namesIn(read.value.items), sameness.value) : [],
  )
  const plan = computed(() => {
    if (!read.value?.ok) return read.value
    const here = { today: dayOf(Date.now()), eveningOf, timeOn, newId }
    const planned = planImport(campaign.value, read.value.items, people.value, here)
    if (!planned.ok || !source.value?.ok) return planned
    return {
      ...planned,
      warnings: [source.value, read.value, planned].flatMap((one) => one.warnings),
    }
  })

  return {
    sheet,
    tables,
    needsMatching: computed(() => !readable.value.length),
    questions,
    isAsking,
    answers,
    people,
    plan,
    setSame: (key: string, isSame: boolean) =>
      (sameness.value = new Map(sameness.value).set(key, isSame)),
  }
}
