import { byId } from '../../../core/by-id'
import type { Rewording } from '../../../core/ledger'
import type { Played } from './settle'
import { isPlayed, type Goal, type Secret, type SurvivorSheet } from './sheet'
import type { Member, Roster } from './state'

function outdatedOn(copy: SurvivorSheet, member: Member): Rewording[] {
  const lines = (['goals', 'secrets'] as const).flatMap((list) =>
    copy[list].flatMap((line, index) => {
      const rubbedOut = member.erased?.includes(line.id) ? '' : line.text
      const value = byId<Goal | Secret>(member[list], line.id)?.text ?? rubbedOut
      return isPlayed(line) || value === line.text ? [] : { path: [list, index, 'text'], value }
    }),
  )
  return copy.notes === member.notes ? lines : [...lines, { path: ['notes'], value: member.notes }]
}

/** A journey's copies of notes, open Goals and untold secrets, where the roster now says otherwise. */
export function outdatedCopies(
  { state, aftermath }: Pick<Played, 'state' | 'aftermath'>,
  roster: Roster,
): Rewording[] {
  const under = (start: string[], copies: SurvivorSheet[] = []) =>
    copies.flatMap((copy, index) => {
      const member = roster.survivors[copy.id]
      const outdated = member ? outdatedOn(copy, member) : []
      return outdated.map(({ path, value }) => ({ path: [...start, index, ...path], value }))
    })
  return [
    ...under(['state', 'survivors'], state?.survivors),
    ...under(['aftermath', 'sheets'], aftermath?.sheets),
  ]
}
