import { assignChanges } from '../../core/assign-changes'
import { isEqual } from '../../core/is-equal'
import {
  corrected,
  done,
  impossible,
  stale,
  upheld,
  type Objection,
  type Outcome,
} from '../../core/outcome'
import type { Side } from '../../core/result'
import type { Moment } from '../../journal/kind'
import { beforeChange } from '../before-change'
import { isBeforeTheLedger, type Campaign, type StoredMatch } from '../campaign'
import type { CommandOf } from '../commands'
import { headline } from '../headline'
import { viewBefore } from '../view'
import { addMatch } from './add-match'
import { caughtUp, playedOf, type Account } from './facts'
import { keyForDate, moveInHistory } from './history'
import { castOf, judged, objectionsTo } from './results'
import { reworked } from './rework'

function whyNotTheseCasualties(
  campaign: Campaign,
  match: StoredMatch | undefined,
  sides: Side[],
  casualties: string[] = [],
): Objection {
  if (!casualties.length) return null
  if (match && isBeforeTheLedger(match)) {
    return impossible(
      'It was finished in an earlier Safehouse, so its casualties are part of the roster. Change them there.',
    )
  }
  const cast = new Set(
    castOf(campaign, match, sides)
      .flat()
      .map(({ id }) => id),
  )
  return casualties.every((id) => cast.has(id))
    ? null
    : impossible('One of those casualties did not take part.')
}

/** A match that was played without the app. */
export function recordMatch(
  campaign: Campaign,
  command: CommandOf<'record'>,
  { at }: Moment,
): Outcome {
  if (campaign.matches[command.matchId]) return stale()
  const { title, date = at, scenarioId = null, casualties = [], override = false } = command
  const before = beforeChange(campaign)
  const sides = judged(before, command.result.sides)
  const refusal = upheld(
    { override },
    ...objectionsTo(before, sides),
    whyNotTheseCasualties(before, undefined, sides, casualties),
  )
  if (refusal) return refusal
  const historyKey = keyForDate(before, date)
  const then = viewBefore(before, historyKey)
  const blank = { state: null, rulings: then.rulings, scenarioId, result: null, aftermath: null }
  const own = reworked(before, blank, command, then)
  if ('ok' in own) return own
  addMatch(campaign, command, sides, {
    ...own,
    title,
    status: 'finished',
    startedAt: date,
    historyKey,
  })
  return done(
    `${override ? 'Overruled: ' : ''}Result entered for ${title}. ${headline(before, own.result)}`,
  )
}

export function correctResult(
  campaign: Campaign,
  match: StoredMatch,
  command: CommandOf<'correct-result'>,
): Outcome {
  const stored = beforeChange(match)
  if (stored.status !== 'finished' || !stored.result)
    return impossible('Only a finished result can be corrected.')
  const { title = stored.title, date = stored.startedAt, override = false } = command
  const before = beforeChange(campaign)
  const oldSides = stored.result.sides
  const sides = judged(before, command.result.sides, oldSides)
  if (stored.state !== null && sides.length !== oldSides.length) {
    return impossible('It was played in the app, so its sides cannot be added to or taken away.')
  }
  const refusal = upheld(
    { override },
    ...objectionsTo(before, sides, oldSides),
    whyNotTheseCasualties(before, stored, sides, command.casualties),
  )
  if (refusal) return refusal

  const old = caughtUp(before, stored)
  const then = viewBefore(before, old.historyKey ?? [])
  const next = reworked(before, old, command, then)
  if ('ok' in next) return next
  const booksOf = (one: Account) => [one.result, one.aftermath, playedOf(one, before, then).facts]
  // A new name or date alone is no reason to count an old result again by today's rules.
  const isUntouched =
    isEqual(sides, oldSides) && isEqual(booksOf(old).slice(1), booksOf(next).slice(1))
  const isChanged =
    command.scoreAdjustments?.some(
      (adjustment, at) => adjustment !== (old.typedOver?.sides[at]?.adjustment ?? 0),
    ) ||
    (!isUntouched && !isEqual(booksOf(old), booksOf(next)))
  if (!isChanged && title === old.title && date === old.startedAt) return stale()
  match.title = title
  if (date !== old.startedAt) moveInHistory(campaign, match, date)
  if (isChanged) {
    const { state, result, aftermath, facts, typedOver } = next
    assignChanges(match, { state, result, aftermath, facts, typedOver, corrected: true })
  }
  return corrected(
    `the result of ${title}. ${headline(before, isChanged ? next.result : stored.result)}`,
  )
}
