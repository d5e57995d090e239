import { current } from 'immer'
import { byId } from '../../core/by-id'
import { isEqual } from '../../core/is-equal'
import { done, impossible, stale, type Outcome } from '../../core/outcome'
import { listed, plural } from '../../core/words'
import { gameOf } from '../../games/list'
import { beforeChange } from '../before-change'
import { fixturesOf, isLive, planOf, storedMatches, type Campaign } from '../campaign'
import type { CommandOf } from '../commands'
import { playerName } from '../headline'
import { admit, openRound, placeInRound, scenarioFor } from './round-rules'
import { isEmpty, roundsOf, roundWordOf } from './rounds'
import type { PlannedMatch } from './state'

/** Opens each round that the planned games name by number, with nobody in it yet. */
function openNamedRounds(campaign: Campaign, planned: PlannedMatch[]): Map<number, string> {
  const ids = new Map<number, string>()
  for (const { id, round: named, scenarioId } of planned) {
    if (!named || ids.has(named.number)) continue
    const { number, date = null } = named
    const now = current(campaign)
    const old = Object.values(now.rounds).find((one) => one.number === number)
    const round = campaign.rounds[old?.id ?? ''] ?? openRound(campaign, id, { number })
    const known = byId(roundsOf(now), round.id)
    if (!known || isEmpty(known)) {
      Object.assign(round, {
        date,
        playerIds: [],
        byeId: null,
        scenarioId: scenarioFor(now, scenarioId),
      })
    }
    ids.set(number, round.id)
  }
  return ids
}

/** Adds fixtures, or changes those that have these ids. */
export function plan(campaign: Campaign, { planned }: CommandOf<'plan'>): Outcome {
  const before = beforeChange(campaign)
  const game = gameOf(before)
  const namedIds = roundWordOf(game) ? openNamedRounds(campaign, planned) : null
  let last = Object.values(before.fixtures).reduce((most, { number }) => Math.max(most, number), 0)
  for (const { round: named, ...one } of planned) {
    const old = before.fixtures[one.id]
    // A fixture that is proposed a round must see those before it in this command.
    const roundId =
      namedIds &&
      (namedIds.get(named?.number ?? 0) ??
        placeInRound(campaign, current(campaign), { ...one, roundId: old?.roundId }))
    const round = campaign.rounds[roundId ?? '']
    if (round && named) {
      admit(round, named.byeId ? [...one.playerIds, named.byeId] : one.playerIds)
      round.byeId = named.byeId ?? round.byeId
    }
    const number = old?.number ?? ++last
    const scenarioId = one.scenarioId ?? round?.scenarioId ?? null
    campaign.fixtures[one.id] = { ...one, scenarioId, number, roundId, settlement: null }
  }
  return done(`Planned ${plural(planned.length, game.words.match, game.words.matches)}`)
}

export function unplan(campaign: Campaign, { id }: CommandOf<'unplan'>): Outcome {
  if (!campaign.fixtures[id]) return stale()
  delete campaign.fixtures[id]
  return done(`Took a ${gameOf(campaign).words.match} off the plan`)
}

/** `to` is a place among the open fixtures. A fixture that passes into another round joins it. */
export function movePlan(campaign: Campaign, { id, to }: CommandOf<'move-plan'>): Outcome {
  const open = planOf(beforeChange(campaign))
  const moved = campaign.fixtures[id]
  const displaced = open[to] ?? open.at(-1)
  if (!moved || !displaced || !byId(open, id)) return stale()
  const numbers = open.map(({ number }) => number).sort((a, b) => a - b)
  const ids = open.flatMap((one) => (one.id === id ? [] : one.id)).toSpliced(to, 0, id)
  ids.forEach((one, place) =>
    Object.assign(campaign.fixtures[one] ?? {}, { number: numbers[place] }),
  )
  moved.roundId = displaced.roundId
  const round = campaign.rounds[moved.roundId ?? '']
  if (round) admit(round, moved.playerIds)
  return done(`Moved a planned ${gameOf(campaign).words.match} to place ${to + 1}`)
}

/** A walkover or a calling-off or, with no settlement, the taking back of either. */
export function settleFixture(
  campaign: Campaign,
  { id, settlement }: CommandOf<'settle-fixture'>,
): Outcome {
  const before = beforeChange(campaign)
  const { words, seats } = gameOf(before)
  const fixture = campaign.fixtures[id]
  const playerIds = byId(fixturesOf(before), id)?.playerIds
  if (!fixture || !playerIds) return impossible(`That ${words.match} is not on the plan.`)
  if (isEqual(before.fixtures[id]?.settlement, settlement)) return stale()
  const [played] = storedMatches(before, (match) => match.planId === id && isLive(match))
  if (played)
    return impossible(
      `It has been played, as ${played.title}. Strike that out or abandon it first.`,
    )
  if (
    settlement?.type === 'walkover' &&
    !(seats.paired && playerIds.includes(settlement.winnerId))
  ) {
    return impossible('A walkover goes to one of the players who were to meet.')
  }
  fixture.settlement = settlement
  const nameOf = (playerId: string) => playerName(before, { playerId })
  const names = listed(playerIds.map(nameOf))
  const which = names ? `The ${words.match} of ${names}` : `A planned ${words.match}`
  if (!settlement) return done(`${which} is open again`)
  if (settlement.type === 'called-off') return done(`${which} is called off`)
  return done(`${nameOf(settlement.winnerId)} wins by a walkover`)
}
