import type { CampaignView } from '../../../core/game'
import { listed } from '../../../core/words'
import { INFO } from '../info'
import type { ProjectZ } from '../types'

/** One team's finished games, the oldest first. */
export const gameLogOf = ({ matches }: CampaignView<ProjectZ>, teamId: string) =>
  matches.flatMap(({ id, title, status, state, result }) => {
    const sides = status === 'finished' ? (result?.sides ?? []) : []
    const own = sides.find(
      ({ entrantId }, side) => (entrantId ?? state?.sides[side]?.teamId) === teamId,
    )
    if (!own) return []
    const rivals = listed(sides.filter((side) => side !== own).map(({ label }) => label))
    return [{ id, title, rivals, score: own.score, verdict: INFO.words.verdicts[own.verdict] }]
  })
