import { z } from 'zod'
import { Id, tagged } from '../../../core/fields'
import type { Problem } from '../../../core/ledger'
import { changeKit, KitChange } from './kit-change'
import type { Roster } from './state'

/**
 * A change by hand to kit, death or membership. Journeys change those too, so the order matters.
 */
export const LedgerEntry = z.lazy(() =>
  z.discriminatedUnion('type', [
    tagged('kit', { id: Id, change: KitChange }),
    tagged('revive', { id: Id }),
    tagged('remove', { id: Id }),
  ]),
)
export type LedgerEntry = z.infer<typeof LedgerEntry>

/** Removing an item that the Survivor no longer has is harmless, so no problem is reported. */
export function enter(roster: Roster, entry: LedgerEntry): Problem[] {
  const member = roster.survivors[entry.id]
  if (!member) return []
  if (entry.type === 'kit') changeKit(member, entry.change)
  else if (entry.type === 'revive') member.dead = false
  else delete roster.survivors[entry.id]
  return []
}
