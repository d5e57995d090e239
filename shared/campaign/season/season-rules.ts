import { isEqual } from '../../core/is-equal'
import { done, impossible, stale, type Outcome } from '../../core/outcome'
import { describeRuling, rulingsInForce, type RulingValues } from '../../core/rulings'
import { plural } from '../../core/words'
import { gameOf } from '../../games/list'
import type { Moment } from '../../journal/kind'
import { beforeChange } from '../before-change'
import { rulingsOf, storedMatches, type Campaign } from '../campaign'
import type { CommandOf } from '../commands'
import { playerName } from '../headline'
import { lastKey } from '../ledger/history'
import { rewordClosedMatches } from '../ledger/private-copies'
import { viewOf } from '../view'
import { rankingName, rankingOf } from './ranking'
import { roundWordOf } from './rounds'

export function setRulings(
  campaign: Campaign,
  rulings: Partial<RulingValues>,
  { at }: Moment,
): Outcome {
  const table = gameOf(campaign).rulings
  const before = rulingsOf(beforeChange(campaign))
  const changes: string[] = []
  const outgoing: Partial<RulingValues> = {}
  for (const [id, ruling] of Object.entries(table)) {
    const value = rulings[id]
    if (value === undefined || String(value) === String(before[id])) continue
    if (ruling.countsFromThen) outgoing[id] = before[id]
    campaign.rulings[id] = value
    changes.push(`${ruling.title}: ${describeRuling(ruling, value)}`)
  }
  const old = beforeChange(campaign)
  // Numbers that are chosen before any game was played under them are the ones that it began with.
  const hasBeenPlayed = storedMatches(old).some(({ historyKey }) => historyKey)
  const wasInForce = Object.keys(outgoing).some((id) => id in rulingsInForce(table, before))
  if (hasBeenPlayed && wasInForce) {
    campaign.rulingChanges ??= []
    campaign.rulingChanges.push({ historyKey: lastKey(old, at), before: outgoing })
  }
  return changes.length ? done(`House ruling changed. ${changes.join('; ')}`) : stale()
}

export function setRanking(campaign: Campaign, { ranking }: CommandOf<'set-ranking'>): Outcome {
  if (isEqual(ranking, rankingOf(campaign))) return stale()
  campaign.ranking = ranking
  return done(`The standings go by ${rankingName(ranking).toLowerCase()}`)
}

export function setLength(campaign: Campaign, { length }: CommandOf<'set-length'>): Outcome {
  const { story, name } = gameOf(campaign)
  if (length.type === 'story' && !story) return impossible(`${name} has no story of scenarios.`)
  if (length.type === 'nights' && roundWordOf(gameOf(campaign)) !== 'night') {
    return impossible(`${name} is not played in nights.`)
  }
  if (isEqual(length, campaign.length)) return stale()
  campaign.length = length
  if (length.type === 'nights') return done(`The campaign lasts ${plural(length.nights, 'night')}`)
  if (length.type === 'rounds') return done(`The campaign lasts ${plural(length.rounds, 'round')}`)
  return done(
    length.type === 'open' ? 'The campaign has no set end' : 'The campaign follows the story',
  )
}

export function editRoster(
  campaign: Campaign,
  { command }: CommandOf<'roster'>,
  { at }: Moment,
): Outcome {
  const outcome = gameOf(campaign).editRoster(
    campaign.roster,
    command,
    viewOf(beforeChange(campaign)),
  )
  if (!outcome.ok) return outcome
  if (outcome.entry !== undefined) {
    campaign.entries.push({ historyKey: lastKey(beforeChange(campaign), at), entry: outcome.entry })
  }
  rewordClosedMatches(campaign)
  return outcome
}

export function adjustPoints(campaign: Campaign, command: CommandOf<'adjust-points'>): Outcome {
  const { id, playerId, points, reason } = command
  const name = playerName(beforeChange(campaign), command)
  if (campaign.adjustments[id]) return stale()
  if (gameOf(campaign).isCooperative) return impossible('This game has no table of points.')
  if (!name) return impossible('That player is not in this campaign.')
  if (!points) return impossible('Give a number of points above or below zero.')
  const afterMatch = Object.keys(beforeChange(campaign).matches).length
  campaign.adjustments[id] = { id, playerId, points, reason, afterMatch }
  return done(
    `${name} ${points > 0 ? 'gains' : 'loses'} ${plural(Math.abs(points), 'point')}: ${reason}`,
  )
}

export function removeAdjustment(
  campaign: Campaign,
  { id }: CommandOf<'remove-adjustment'>,
): Outcome {
  const before = beforeChange(campaign)
  const adjustment = before.adjustments[id]
  if (!adjustment) return stale()
  delete campaign.adjustments[id]
  return done(
    `The ${adjustment.points > 0 ? 'bonus' : 'penalty'} of ${playerName(before, adjustment)} is taken back`,
  )
}
