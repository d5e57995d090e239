import type { Campaign } from '../campaign/campaign'
import { judged, objectionsTo } from '../campaign/ledger/results'
import { impossible, type Refused } from '../core/outcome'
import { placeRanked, verdictFor, type Placing, type Side, type Verdict } from '../core/result'
import { ordinal } from '../core/words'
import { gameOf } from '../games/list'
import { nameKey } from './cells'
import type { Entry } from './entries'

/** An entry whose name has been matched. A guest has no player. */
export type Seated = Entry & { playerId: string | null }

const ORDER: Record<Verdict, number> = { win: 0, draw: 1, loss: 2 }

const verdictOf = ({ mark }: Entry): Verdict | null =>
  mark === 'win' || mark === 'draw' || mark === 'loss' ? mark : null

/** The places as they are written, or else by who is said to have won, and then by score. */
function placesOf(ranked: Entry[], isOverruled: boolean): number[] {
  const written = ranked.flatMap(({ place }) => place ?? [])
  if (written.length) {
    // Some people go on from a shared second place with third, and not fourth.
    const hasNoGap = !isOverruled && Math.max(...written) === new Set(written).size
    return written.map((place) =>
      hasNoGap ? 1 + written.filter((one) => one < place).length : place,
    )
  }
  const rankOf = (entry: Entry) => ORDER[verdictOf(entry) ?? 'loss']
  const lead = (one: Entry, other: Entry) =>
    rankOf(other) - rankOf(one) || (one.score ?? 0) - (other.score ?? 0)
  return ranked.map((entry) => 1 + ranked.filter((other) => lead(other, entry) > 0).length)
}

function whyNotWhole(campaign: Campaign, entries: Entry[], ranked: Entry[]): string | null {
  const { isCooperative, words } = gameOf(campaign)
  const lacking = (list: Entry[], part: 'score' | 'place') =>
    list.some((one) => one[part] !== null) && list.find((one) => one[part] === null)
  const named = (one: Entry) => one.name || 'A guest'
  if (entries.length > 200) return `${entries.length} players are too many for one ${words.match}.`
  if (isCooperative) {
    const { win, draw, loss } = words.verdicts
    const unknown = entries.find((one) => !verdictOf(one))
    return unknown ? `${named(unknown)} needs a fate: ${win}, ${draw} or ${loss}.` : null
  }
  const unscored = lacking(ranked, 'score')
  if (unscored) return `${named(unscored)} has no score, though others in this ${words.match} have.`
  const unplaced = lacking(ranked, 'place')
  return unplaced
    ? `${named(unplaced)} has no place, though others in this ${words.match} have.`
    : null
}

/** A grid's Winner column breaks a tie, and must agree with the scores. */
export function withWinner<One extends Entry>(entries: One[], winner: string): One[] | null {
  if (!winner || /^(draw|drawn|tie|tied)$/i.test(winner)) return entries
  const names = [winner, ...winner.split(/[,&/+]| and /)].map(nameKey)
  const winners = entries.filter(({ name }) => names.includes(nameKey(name)))
  if (!winners.length) return null
  const mark = winners.length > 1 ? 'draw' : 'win'
  return entries.map((one) => (winners.includes(one) ? { ...one, mark: one.mark ?? mark } : one))
}

/**
 * A game's sides, which pass the same checks as a result that is typed in, unless the sheet says
 * that the table overruled them. `campaign` has every player that the entries name.
 */
export function sidesFrom(
  campaign: Campaign,
  entries: Seated[],
  isOverruled: boolean,
): Side[] | Refused {
  const game = gameOf(campaign)
  const ranked = entries.filter(({ mark }) => mark !== 'unranked')
  const gap = whyNotWhole(campaign, entries, ranked)
  if (gap) return impossible(gap)
  const unplaced = entries.map((entry): Side => ({
    playerId: entry.playerId,
    ...(!entry.playerId && entry.name && { guest: entry.name }),
    label: entry.label,
    score: entry.score ?? 0,
    place: 1,
    verdict: verdictOf(entry) ?? 'loss',
    detail: '',
    ...(entry.mark === 'unranked' && { isUnranked: true }),
  }))
  const places = placesOf(ranked, isOverruled)
  const placings = places.map((place): Placing => ({ place, verdict: verdictFor(place, places) }))
  const sides = game.isCooperative
    ? judged(campaign, unplaced)
    : placeRanked(unplaced, () =>
        placings.map((placing, at) => ({
          ...placing,
          verdict: verdictOf(ranked[at] as Entry) ?? placing.verdict,
        })),
      )
  if (isOverruled) return sides
  const objection = objectionsTo(campaign, sides).find(Boolean)
  if (objection) return objection
  for (const [at, { place, verdict }] of game.isCooperative ? [] : placings.entries()) {
    const entry = ranked[at] as Entry
    const said = verdictOf(entry) ?? verdict
    if (said === verdict) continue
    const how = `${places.filter((one) => one === place).length > 1 ? 'joint ' : ''}${ordinal(place)}`
    return impossible(
      `${entry.name || 'A guest'} comes ${how}, but is marked ${game.words.verdicts[said]}.`,
    )
  }
  return sides
}
