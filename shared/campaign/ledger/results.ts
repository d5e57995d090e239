import { byId } from '../../core/by-id'
import type { Game, Match } from '../../core/game'
import type { Character } from '../../core/ledger'
import { impossible, refuse, type Objection } from '../../core/outcome'
import { placeByScore, placeRanked, verdictFor, type Side } from '../../core/result'
import { capitalised, ordinal } from '../../core/words'
import { gameOf } from '../../games/list'
import { playersOf, rulingsOf, type Campaign } from '../campaign'
import { sideName } from '../headline'
import { viewOf } from '../view'

// The checks on a result that is typed in or corrected.

const repeated = <T>(values: (T | null | undefined)[]) =>
  values.find((value, index) => value && values.indexOf(value) !== index)

function whyNotThesePlayers(campaign: Campaign, sides: Side[]): Objection {
  const players = playersOf(campaign)
  const isKnown = (id: string | null) => id === null || players.some((one) => one.id === id)
  if (!sides.every(({ playerId }) => isKnown(playerId))) {
    return impossible('That player is not in this campaign.')
  }
  const twice = repeated(sides.map(({ playerId }) => playerId))
  const name = byId(players, twice)?.name
  return name
    ? refuse('Players', `${name} is in this result twice, and would score for both.`)
    : null
}

function whyNotThisMany({ seats, words, isCooperative }: Game, sides: Side[]): Objection {
  const least = isCooperative ? seats.min : Math.max(2, seats.min)
  if (sides.length >= least && sides.length <= seats.max) return null
  return refuse(
    'Players',
    `A ${words.match} has ${least} to ${seats.max} players, not ${sides.length}.`,
  )
}

function whyNotTheseEntrants({ words }: Game, sides: Side[]): Objection {
  const twice = repeated(sides.map(({ entrantId }) => entrantId))
  const side = twice && sides.find(({ entrantId }) => entrantId === twice)
  return side ? refuse(capitalised(words.side), `${side.label} is picked twice.`) : null
}

function whyNotThesePlaces(campaign: Campaign, sides: Side[]): Objection {
  for (const side of sides) {
    const ahead = sides.filter(({ place }) => place < side.place)
    const name = sideName(campaign, side)
    if (side.place !== ahead.length + 1) {
      return impossible(`${name} cannot be ${ordinal(side.place)} with ${ahead.length} ahead.`)
    }
    const lower = ahead.find(({ score }) => score < side.score)
    if (lower)
      return refuse(
        'Places',
        `${sideName(campaign, lower)} is placed above ${name} with a lower score.`,
      )
  }
  return null
}

const differs = (sides: Side[], old: Side[], ...parts: (keyof Side)[]) =>
  sides.length !== old.length ||
  sides.some((side, index) => parts.some((part) => side[part] !== old[index]?.[part]))

/** Every objection to a result. In a correction, only the parts that have changed are checked. */
export function objectionsTo(
  campaign: Campaign,
  sides: Side[],
  old: Side[] = [],
): (Objection | false)[] {
  const game = gameOf(campaign)
  return [
    differs(sides, old, 'playerId') && whyNotThesePlayers(campaign, sides),
    differs(sides, old) && whyNotThisMany(game, sides),
    differs(sides, old, 'entrantId') && whyNotTheseEntrants(game, sides),
    !game.isCooperative &&
      differs(sides, old, 'place', 'score') &&
      whyNotThesePlaces(
        campaign,
        sides.filter(({ isUnranked }) => !isUnranked),
      ),
  ]
}

function markUnranked(campaign: Campaign, sides: Side[]): Side[] {
  const entrants = gameOf(campaign).entrants(viewOf(campaign))
  const serves = (side: Side) =>
    side.isUnranked || entrants.some(({ id, isUnranked }) => id === side.entrantId && isUnranked)
  if (sides.every(serves)) return sides
  return sides.map((side) => (serves(side) ? { ...side, isUnranked: true } : side))
}

/**
 * Makes places and verdicts agree. Normally the verdict follows from the place, but in a
 * co-operative game the place follows from the verdict.
 */
export function judged(campaign: Campaign, sides: Side[], old: Side[] = []): Side[] {
  const game = gameOf(campaign)
  if (!differs(sides, old, 'place', 'score', 'verdict')) return sides
  if (game.isCooperative) {
    const rulings = rulingsOf(campaign)
    const byScore = placeByScore(sides.map(({ score }) => score))
    const merits = sides.map(
      (side, index) =>
        game.points(side, rulings, sides) * sides.length - (byScore[index]?.place ?? 0),
    )
    return placeByScore(merits).map(({ place }, index) => ({ ...(sides[index] as Side), place }))
  }
  return placeRanked(markUnranked(campaign, sides), (ranked) => {
    // Someone who plays alone has no rival to be placed against.
    if (ranked.length === 1) return game.judge(ranked.map(({ score }) => score))
    const closed = ranked.map(({ place }) => 1 + ranked.filter((one) => one.place < place).length)
    const places = ranked.length < sides.length ? closed : ranked.map(({ place }) => place)
    return places.map((place) => ({ place, verdict: verdictFor(place, places) }))
  })
}

/** The places that scores give. Level scores go by `tieBreak`, lowest first, and else share a place. */
export function placesOf(sides: { score: number; tieBreak: number }[]): number[] {
  return sides.map(({ score, tieBreak }) => {
    const ahead = sides.filter(
      (other) => other.score > score || (other.score === score && other.tieBreak < tieBreak),
    )
    return ahead.length + 1
  })
}

/** The characters who could be casualties, as a list for each side. */
export function castOf(
  campaign: Campaign,
  match: Pick<Match, 'state'> | undefined,
  sides: Pick<Side, 'entrantId'>[],
): Character[][] {
  const game = gameOf(campaign)
  if (!game.ledger) return []
  if (match && match.state !== null) return game.ledger.cast(match.state)
  const entrants = game.entrants(viewOf(campaign))
  return sides.map(({ entrantId }) => byId(entrants, entrantId)?.characters ?? [])
}
