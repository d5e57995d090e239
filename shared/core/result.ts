import { z } from 'zod'
import { Id, Name, Notes } from './fields'

export const Verdict = z.enum(['win', 'draw', 'loss'])
export type Verdict = z.infer<typeof Verdict>

export const Side = z.strictObject({
  /** Null for a side that no player of the campaign ran. */
  playerId: Id.nullable(),
  /** Who ran it, if that was no player of the campaign. */
  guest: Name.exactOptional(),
  /** What was played: a team, a character, a Survivor. */
  label: Notes,
  /** Which of the game's entrants that was, where it is known. */
  entrantId: Id.exactOptional(),
  score: z.int().min(-999_999).max(999_999),
  /** 1 is first; level sides share a place. */
  place: z.int().min(1).max(200),
  verdict: Verdict,
  /** How the score came about, such as "Loot 3 + Survival 2". */
  detail: Notes,
  /** The side was run for the game's sake, as a Zombie Team is. The standings leave it out. */
  isUnranked: z.literal(true).exactOptional(),
})
export type Side = z.infer<typeof Side>

export const Result = z.strictObject({ sides: z.array(Side).min(1).max(200) })
export type Result = z.infer<typeof Result>

export type Placing = Pick<Side, 'place' | 'verdict'>

/** First place wins, and a shared first place is a draw. */
export function verdictFor(place: number, places: readonly number[]): Verdict {
  if (place > 1) return 'loss'
  return places.filter((other) => other === 1).length > 1 ? 'draw' : 'win'
}

/** Places sides by score, the highest first. */
export function placeByScore(scores: readonly number[]): Placing[] {
  const places = scores.map((score) => 1 + scores.filter((other) => other > score).length)
  return places.map((place) => ({ place, verdict: verdictFor(place, places) }))
}

/** Places the ranked sides among themselves, and puts the others after them. */
export function placeRanked(sides: Side[], place: (ranked: Side[]) => Placing[]): Side[] {
  const ranked = sides.filter(({ isUnranked }) => !isUnranked)
  const placings = place(ranked)
  const last: Placing = { place: ranked.length + 1, verdict: 'loss' }
  return sides.map((side) => ({ ...side, ...(placings[ranked.indexOf(side)] ?? last) }))
}
