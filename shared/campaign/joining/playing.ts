import { isEqual } from '../../core/is-equal'
import type { Campaign, StoredMatch } from '../campaign'
import type { Change } from './fork'

/** The parts of a match that are one playing of it. They come whole from one copy, and are never mixed. */
const PLAYING = [
  'state',
  'status',
  'result',
  'aftermath',
  'facts',
  'typedOver',
  'corrected',
  'removed',
] as const satisfies (keyof StoredMatch)[]

export const playingOf = (match: StoredMatch | undefined) => PLAYING.map((part) => match?.[part])

/** `match` with the playing of `other`. */
export function playedAs(match: StoredMatch, other: StoredMatch): StoredMatch {
  const parts = PLAYING.map((part) => [part, other[part]] as const)
  const all = Object.entries({ ...match, ...Object.fromEntries(parts) })
  return Object.fromEntries(
    all.filter(([, value]) => value !== undefined),
  ) as unknown as StoredMatch
}

/** The id of the match whose playing a change alters, or null. */
export function matchPlayedIn({ action: { match }, before, after }: Change): string | null {
  if (match === null) return null
  return isEqual(playingOf(before.matches[match]), playingOf(after.matches[match])) ? null : match
}

/** The changes by hand, such as purchases, that an action added. */
export const entriesAdded = (before: Campaign, after: Campaign): Campaign['entries'] =>
  after.entries === before.entries ? [] : after.entries.slice(before.entries.length)
