import type { Ledger } from '../../../core/ledger'
import { sidesOf } from '../match/result'
import type { Infection } from '../types'
import { Aftermath, aftermath, withCasualties } from './aftermath'
import { enter, Entry } from './entries'
import { outdatedCopies } from './outdated-copies'
import { present } from './present'
import { settle, type Played } from './settle'

export const ledger: Ledger<Infection, Played> = {
  schemas: { aftermath: Aftermath, entry: Entry },
  countsWhileOpen: true,
  present,
  aftermath,
  outdatedCopies,
  cast: (state) => sidesOf(state).map((side) => side.map(({ id, label }) => ({ id, name: label }))),
  casualties: ({ deaths }) => deaths,
  withCasualties,
  settle,
  enter,
}
