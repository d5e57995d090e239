import type { Ledger } from '../../../core/ledger'
import { sidesOf } from '../match/result'
import type { Infection } from '../types'
import { Aftermath, aftermath } from './aftermath'
import { enter, LedgerEntry } from './entries'
import { outdatedCopies } from './outdated-copies'
import { recent } from './recent'
import { settle, type Played } from './settle'

export const ledger: Ledger<Infection, Played> = {
  schemas: { aftermath: Aftermath, entry: LedgerEntry },
  countsWhileOpen: true,
  recent,
  aftermath,
  outdatedCopies,
  entrantOf: ({ id }) => id,
  cast: (state) => sidesOf(state).map((side) => side.map(({ id, label }) => ({ id, name: label }))),
  casualties: ({ deaths }) => deaths,
  settle,
  enter,
}
