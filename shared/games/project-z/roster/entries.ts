import { z } from 'zod'
import { Id, tagged, type OfType } from '../../../core/fields'
import { Card } from '../data/card'
import { Advance } from '../hold-out/advances'
import { Scar } from '../hold-out/scars'
import { Condition, MiniatureNumber } from './team'

const ofTeam = { id: Id, teamId: Id }
const ofMiniature = { ...ofTeam, number: MiniatureNumber }
/** What the card was like when it was paid for, so that changing or removing it refunds nothing. */
const card = Card.pick({ archetype: true, miniatures: true }).exactOptional()
const scar = Scar.exactOptional()
const by = z.int().min(-99).max(99)

/** An advance, purchase or correction between games. The ledger applies it in order with the games. */
export const LedgerEntry = z.lazy(() =>
  z.discriminatedUnion('type', [
    tagged('condition', { ...ofMiniature, condition: Condition.exclude(['awaiting']) }),
    tagged('advance', { ...ofMiniature, advance: Advance }),
    /** `number` is the dead miniature's. The recruit itself is in the roster. */
    tagged('recruit', { ...ofMiniature, card }),
    /** With no `scar`, its latest. */
    tagged('treat', { ...ofMiniature, scar }),
    tagged('buy-card', { ...ofTeam, unitId: Id, card }),
    tagged('adjust', { ...ofMiniature, of: z.enum(['experience', 'scars']), by, scar }),
    tagged('supplies', { ...ofTeam, by }),
  ]),
)
export type LedgerEntry = z.infer<typeof LedgerEntry>
export type LedgerEntryOf<Type extends LedgerEntry['type']> = OfType<LedgerEntry, Type>

type WithoutIds<One> = One extends unknown ? Omit<One, 'id' | 'teamId'> : never
/** An entry as a screen asks for it, before it is given its id and its team's. */
export type NewEntry = WithoutIds<LedgerEntry>
