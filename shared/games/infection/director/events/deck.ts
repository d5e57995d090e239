import { byId } from '../../../../core/by-id'
import { pickWeighted, type Random } from '../../../../core/dice'
import { CHOICES } from './choices'
import type { Kind, RoadEvent, WrittenEvent } from './event'
import { FIGHTS } from './fights'
import { FINDS } from './finds'
import { HAZARDS } from './hazards'
import { ALONE, LAST_CHANCES, NEWCOMERS, RETURNS } from './lost'
import { QUIET } from './quiet'
import { STRANGERS } from './strangers'

const ofKind = (kind: Kind, written: WrittenEvent[]): RoadEvent[] =>
  written.map((one) => ({ ...one, kind, id: one.title.toLowerCase().replace(/\W+/g, '-') }))

/** Every event is of our own invention. */
export const EVENTS = [
  ...ofKind('quiet', QUIET),
  ...ofKind('find', FINDS),
  ...ofKind('hazard', HAZARDS),
  ...ofKind('stranger', STRANGERS),
  ...ofKind('choice', CHOICES),
  ...ofKind('fight', FIGHTS),
  ...ofKind('return', RETURNS),
  ...ofKind('alone', ALONE),
  ...ofKind('last-chance', LAST_CHANCES),
  ...ofKind('newcomer', NEWCOMERS),
]

const BY_ID = new Map(EVENTS.map((event) => [event.id, event]))

export const eventOf = (id = ''): RoadEvent | undefined => BY_ID.get(id)

/** An event as the recap tells it. It is empty for one that has no line, or no result yet. */
export function recapLine(id: string | undefined, result: 'good' | 'bad' | null): string {
  const { recap = '' } = eventOf(id) ?? {}
  if (typeof recap === 'string') return recap
  return result ? recap[result === 'good' ? 0 : 1] : ''
}

/** The kinds that are drawn from, with how likely each event of that kind is. */
export type Odds = Partial<Record<Kind, number>>

/** Draws an event, and adds it to `drawn`. None repeats until all of these kinds are spent. */
export function drawEvent(odds: Odds, drawn: string[], random: Random) {
  const deck = EVENTS.filter(({ kind }) => odds[kind])
  const fresh = deck.filter(({ id }) => !drawn.includes(id))
  // A deck that starts again does not begin with the card that it ended on.
  const last = drawn.findLast((id) => byId(deck, id))
  const cards = fresh.length ? fresh : deck.filter(({ id }) => id !== last)
  const event = pickWeighted(cards, ({ kind }) => odds[kind] ?? 0, random)
  const kept = fresh.length ? drawn : drawn.filter((id) => !byId(deck, id))
  return { event, drawn: [...kept, event.id] }
}
