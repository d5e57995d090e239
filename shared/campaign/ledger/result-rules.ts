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
import { gameOf } from '../../games/list'
import type { Moment } from '../../journal/kind'
import { beforeChange } from '../before-change'
import { isBeforeTheLedger, type Campaign, type StoredMatch } from '../campaign'
import type { CommandOf } from '../commands'
import { headline } from '../headline'
import { viewBefore } from '../view'
import { addMatch } from './add-match'
import { keyForDate, moveInHistory } from './history'
import { castOf, judged, objectionsTo } from './results'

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
  addMatch(campaign, command, sides, {
    title,
    status: 'finished',
    startedAt: date,
    rulings: then.rulings,
    result: { sides },
    scenarioId,
    aftermath: gameOf(campaign).ledger?.withCasualties(null, casualties, sides, then) ?? null,
    historyKey,
  })
  return done(
    `${override ? 'Overruled: ' : ''}Result entered for ${title}. ${headline(before, { sides })}`,
  )
}

export function correctResult(
  campaign: Campaign,
  match: StoredMatch,
  command: CommandOf<'correct-result'>,
): Outcome {
  const old = beforeChange(match)
  if (old.status !== 'finished' || !old.result)
    return impossible('Only a finished result can be corrected.')
  const { title = old.title, date = old.startedAt, override = false } = command
  const before = beforeChange(campaign)
  const sides = judged(before, command.result.sides, old.result.sides)
  if (old.state !== null && sides.length !== old.result.sides.length) {
    return impossible('It was played in the app, so its sides cannot be added to or taken away.')
  }
  const refusal = upheld(
    { override },
    ...objectionsTo(before, sides, old.result.sides),
    whyNotTheseCasualties(before, old, sides, command.casualties),
  )
  if (refusal) return refusal

  const { ledger } = gameOf(campaign)
  const aftermath =
    ledger && old.aftermath !== null
      ? ledger.withCasualties(
          old.aftermath,
          command.casualties ?? ledger.casualties(old.aftermath),
          sides,
          viewBefore(before, old.historyKey ?? []),
        )
      : null
  const isChanged = !isEqual([old.result.sides, old.aftermath], [sides, aftermath])
  if (!isChanged && title === old.title && date === old.startedAt) return stale()
  match.title = title
  if (date !== old.startedAt) moveInHistory(campaign, match, date)
  if (isChanged) Object.assign(match, { result: { sides }, aftermath, corrected: true })
  return corrected(`the result of ${title}. ${headline(before, { sides })}`)
}
