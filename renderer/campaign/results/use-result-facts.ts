import { computed, watch, type Ref } from 'vue'
import type { Campaign } from '@shared/campaign/campaign'
import {
  caughtUp,
  playedOf,
  trackedSides,
  workedOut,
  type Account,
  type PlayedMatch,
} from '@shared/campaign/ledger/facts'
import { keyForDate } from '@shared/campaign/ledger/history'
import { placedByScenario } from '@shared/campaign/ledger/typed-over'
import { viewBefore } from '@shared/campaign/view'
import type { Facts } from '@shared/core/facts'
import type { Match } from '@shared/core/game'
import type { Side } from '@shared/core/result'
import { useOpenCampaign } from '../../kit/use-campaign'
import { plain } from '../../ui/plain'
import { followRules, rowOf, type ResultForm } from './result-form'

/** The form's rows and facts for a finished match, as the rules count it today. */
export function standingOf(campaign: Campaign, match: Match) {
  const account = caughtUp(campaign, match)
  const played = playedOf(account, campaign, viewBefore(campaign, match.historyKey ?? []))
  const ruled = workedOut(campaign, played, match.rulings)
  const sides = account.state === null ? played.sides : trackedSides(campaign, account)
  const rows = sides.map((side, index) => {
    const own = ruled[index]?.score
    // A sum that the rules wrote must not outlast the facts that it came from.
    const row = rowOf(own === undefined || account.state ? side : { ...side, detail: '' }, index)
    const adjustment = own === undefined ? null : side.score - own
    return { ...row, adjustment, facts: played.facts.sides[index] ?? null }
  })
  return { account, rows, tableFacts: played.facts.table }
}

/** Keeps the form's scores and fates in step with its facts. `account` is the match being corrected. */
export function useResultFacts(
  form: Ref<ResultForm>,
  sides: Ref<Side[]>,
  date: Ref<string | undefined>,
  account: (Account & Pick<Match, 'historyKey'>) | undefined,
) {
  const { campaign } = useOpenCampaign()
  const then = computed(() => {
    const at = date.value ?? new Date().toISOString()
    return viewBefore(campaign.value, account?.historyKey ?? keyForDate(campaign.value, at))
  })
  const played = computed((): PlayedMatch => {
    const { rows, tableFacts, scenarioId } = form.value
    return {
      state: account?.state ?? null,
      facts: plain({ sides: rows.map(({ facts }) => facts), table: tableFacts }),
      sides: sides.value,
      scenarioId: account ? account.scenarioId : scenarioId,
      campaign: then.value,
    }
  })
  const ruled = computed(() =>
    workedOut(campaign.value, played.value, account?.rulings ?? then.value.rulings),
  )
  watch(
    () => String(ruled.value.map(({ score, place, verdict }) => [score, place, verdict])),
    () => followRules(form.value.rows, ruled.value),
  )

  return {
    played,
    ruled,
    /** The scenario's own rule may place the sides otherwise than their scores do. */
    shownPlaces: computed(() =>
      (placedByScenario(campaign.value, sides.value, played.value) ?? sides.value).map(
        ({ place }) => place,
      ),
    ),
    scoreAdjustments: computed(() =>
      sides.value.map(({ score }, index) => score - (ruled.value[index]?.score ?? score)),
    ),
    setFacts({ sides, table }: Facts) {
      for (const [index, row] of form.value.rows.entries()) row.facts = sides[index] ?? null
      form.value.tableFacts = table
    },
  }
}
