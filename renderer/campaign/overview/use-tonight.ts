import { computed, ref, shallowRef, watch } from 'vue'
import { z } from 'zod'
import { tonightOf } from '@shared/campaign/season/desk'
import { dealTables, pairUp, scenarioToPair, type Seating } from '@shared/campaign/season/pairings'
import { Id } from '@shared/core/fields'
import { newId, useOpenCampaign } from '../../kit/use-campaign'
import { useDraft } from '../../kit/use-draft'
import { eveningOf } from '../../ui/times'

const Choices = z.strictObject({
  /** The ticks that were changed, by player. */
  came: z.record(Id, z.boolean()),
  /** Null is as few tables as seat everyone. */
  tableCount: z.int().nullable(),
  isByTable: z.boolean(),
})

/** Who came tonight, and the tables that are proposed for them. */
export function useTonight() {
  const { campaign, game, dispatch } = useOpenCampaign()
  const { paired, min, max } = game.seats
  const date = eveningOf(Date.now())
  const tonight = computed(() => tonightOf(campaign.value, date))
  const start: z.infer<typeof Choices> = { came: {}, tableCount: null, isByTable: false }
  const { value: choices, discard } = useDraft('tonight', start, Choices, { dependsOn: () => date })

  const cameIds = computed(() =>
    tonight.value.players.flatMap(({ id, isExpected, isStillPlaying }) =>
      !isStillPlaying && (choices.value.came[id] ?? isExpected) ? id : [],
    ),
  )
  const tableRange = computed(() => {
    const { length } = cameIds.value
    return { min: Math.ceil(length / max), max: Math.floor(length / min) }
  })
  const tableCount = computed(() =>
    Math.max(tableRange.value.min, Math.min(tableRange.value.max, choices.value.tableCount ?? 0)),
  )
  const fewest = paired ? 2 : min

  const seating = shallowRef<Seating>({ tables: [], byeId: null })
  /** The player who was tapped first, and is waiting for someone to swap with. */
  const pickedId = ref<string | null>(null)
  function propose(): void {
    const ids = cameIds.value.length < fewest ? [] : cameIds.value
    pickedId.value = null
    seating.value = paired
      ? pairUp(campaign.value, ids, choices.value.isByTable)
      : dealTables(campaign.value, ids, ids.length && tableCount.value)
  }
  watch([() => cameIds.value.join(), tableCount, () => choices.value.isByTable], propose, {
    immediate: true,
  })

  function pick(id: string): void {
    const first = pickedId.value
    pickedId.value = first ? null : id
    if (!first) return
    const swapped = (one: string) => (one === first ? id : one === id ? first : one)
    const { tables, byeId } = seating.value
    seating.value = {
      tables: tables.map((table) => table.map(swapped)),
      byeId: byeId && swapped(byeId),
    }
  }

  // One set of ids for the life of the dialog, so that a repeated tap plans the tables once.
  const idStem = newId()
  const { number } = tonight.value
  async function save(): Promise<boolean> {
    const { tables, byeId } = seating.value
    const scenarioId = scenarioToPair(campaign.value)
    const planned = tables.map((playerIds, table) => ({
      id: `${idStem}-${table + 1}`,
      title: '',
      scenarioId,
      playerIds,
      round: { number, byeId, date },
    }))
    const isSaved = await dispatch({ type: 'plan', planned })
    if (isSaved) discard()
    return isSaved
  }

  return {
    tonight,
    choices,
    cameIds,
    fewest,
    tableRange,
    tableCount,
    seating,
    pickedId,
    pick,
    save,
  }
}
