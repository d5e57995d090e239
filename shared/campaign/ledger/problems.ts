import type { Problem } from '../../core/ledger'
import { done, stale, type Outcome } from '../../core/outcome'
import { gameOf } from '../../games/list'
import { beforeChange } from '../before-change'
import type { Campaign } from '../campaign'
import type { CampaignCommand, CommandOf } from '../commands'
import { doubleBookings } from '../season/rounds'
import { matchBefore } from './history'
import { settled, type Balance } from './ledger'

/** A problem as it is shown: with when it arose, and where and how it can be mended. */
export interface DatedProblem extends Pick<Problem, 'id' | 'text'> {
  /** "In Last Stand", or "After Last Stand". */
  when: string
  /** The match in or after which it arose. Null if there was none yet. */
  matchId: string | null
  /** For a change by hand, the team or Survivor that was changed. */
  changedId: string | null
  takeBack: CampaignCommand | null
  /** The group has let it stand. */
  stands: boolean
}

function dated(campaign: Campaign, problem: Balance['problems'][number]) {
  const { id, text, key, matchId, entrantId, takeBack } = problem
  const match = matchId ? campaign.matches[matchId] : matchBefore(campaign, key, entrantId)
  const when = match
    ? `${matchId ? 'In' : 'After'} ${match.title}${match.struck ? ' (struck out)' : ''}`
    : `Before their first ${gameOf(campaign).words.match}`
  return {
    id,
    text,
    when,
    matchId: match?.id ?? null,
    changedId: matchId ? null : entrantId,
    takeBack: takeBack ? { type: 'roster' as const, command: takeBack } : null,
  }
}

/** All that does not add up in a campaign, the earliest in its history first. */
export function problemsOf(campaign: Campaign): DatedProblem[] {
  return [
    ...settled(campaign).problems.map((problem) => dated(campaign, problem)),
    ...doubleBookings(campaign).map((problem) => ({ ...problem, changedId: null, takeBack: null })),
  ].map((problem) => ({ ...problem, stands: !!campaign.problemsLetStand?.[problem.id] }))
}

/** Letting a problem stand changes no roster or score. It only takes it off the Overview. */
export function letStand(campaign: Campaign, { ids, stands }: CommandOf<'let-stand'>): Outcome {
  const changed = problemsOf(beforeChange(campaign)).filter(
    (problem) => ids.includes(problem.id) && problem.stands !== stands,
  )
  const [first] = changed
  if (!first) return stale()
  campaign.problemsLetStand ??= {}
  for (const { id } of changed) {
    if (stands) campaign.problemsLetStand[id] = true
    else delete campaign.problemsLetStand[id]
  }
  const what = changed.length > 1 ? `${changed.length} things that do not add up` : first.text
  return done(`${stands ? 'Left to stand' : 'Back on the Overview'}: ${what}`)
}
