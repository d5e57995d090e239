import { z } from 'zod'
import { placesOf } from '@shared/campaign/ledger/results'
import type { WorkedOut } from '@shared/core/facts'
import { Id } from '@shared/core/fields'
import { Side, Verdict } from '@shared/core/result'

const Row = z.strictObject({
  key: Id,
  playerId: Id.nullable(),
  guest: z.string(),
  entrantId: Id.nullable(),
  /** Null until it is typed. */
  score: z.number().nullable(),
  /** While the score follows the facts, what is added to the rules' own. Null once it is typed. */
  adjustment: z.int().nullable(),
  /** The game's own facts of this side, or null while nothing is known. */
  facts: z.unknown(),
  /** Among level scores, the lower is placed higher. */
  tieBreak: z.int(),
  /** Asked only where all play on one side. */
  fate: Verdict,
  /** In a correction, the side as it stands. */
  was: Side.nullable(),
})
export type Row = z.infer<typeof Row>

export const ResultForm = z.strictObject({
  title: z.string(),
  /** As a date field gives it: 2026-03-10. */
  day: z.string(),
  /** As a time field gives it: 19:30. Empty for a result that is the last of its evening. */
  time: z.string(),
  scenarioId: Id.nullable(),
  rows: z.array(Row),
  tableFacts: z.unknown(),
})
export type ResultForm = z.infer<typeof ResultForm>

export const rowOf = (side: Side, index: number): Row => ({
  key: `side-${index}`,
  playerId: side.playerId,
  guest: side.guest ?? '',
  entrantId: side.entrantId ?? null,
  score: side.score,
  adjustment: null,
  facts: null,
  tieBreak: side.place,
  fate: side.verdict,
  was: side,
})

/** Only what was corrected changes, so with no new score or tie-break the old places stand. */
export function placesIn(rows: Row[], oldCount: number): number[] {
  const old = rows.flatMap(({ was, score, tieBreak }) =>
    was?.score === score && was.place === tieBreak ? [was.place] : [],
  )
  if (old.length === rows.length && old.length === oldCount) return old
  return placesOf(rows.map(({ score, tieBreak }) => ({ score: score ?? -Infinity, tieBreak })))
}

export const levelWith = (rows: Row[], row: Row): Row[] =>
  rows.filter((other) => other !== row && other.score !== null && other.score === row.score)

/** Sets a score. If it ties with other sides, it shares the best of their places. */
export function setScore(rows: Row[], row: Row, score: number | null): void {
  row.score = score
  const level = levelWith(rows, row).map(({ tieBreak }) => tieBreak)
  if (score === row.was?.score) row.tieBreak = row.was.place
  else if (level.length) row.tieBreak = Math.min(...level)
}

/** Gives each side what the rules now work out, but for a score that was typed. */
export function followRules(rows: Row[], ruled: (WorkedOut & { place?: number })[]): void {
  for (const [index, row] of rows.entries()) {
    const { score, verdict = row.fate } = ruled[index] ?? {}
    row.fate = verdict
    if (score !== undefined && row.adjustment !== null) setScore(rows, row, score + row.adjustment)
  }
  if (rows.some(({ score }, index) => score !== ruled[index]?.score)) return
  for (const [index, row] of rows.entries()) row.tieBreak = ruled[index]?.place ?? row.tieBreak
}

/** Puts a side above those that it shares a place with, and leaves the order of all others. */
export function winTie(rows: Row[], row: Row): void {
  const { tieBreak } = row
  for (const other of levelWith(rows, row)) if (other.tieBreak >= tieBreak) other.tieBreak += 1
}

export function shareTie(rows: Row[], row: Row): void {
  for (const other of levelWith(rows, row)) other.tieBreak = row.tieBreak
}
