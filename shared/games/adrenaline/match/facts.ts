import { z } from 'zod'
import type { FactRules } from '../../../core/facts'
import { count } from '../../../core/fields'
import { isEqual } from '../../../core/is-equal'
import { impossible } from '../../../core/outcome'
import { deathsOf, killsBy } from './lookups'
import type { Arena } from './state'

/** One player's killshots and deaths in a match. Null is not known. */
export const SideFacts = z.strictObject({
  kills: count(200).nullable(),
  deaths: count(200).nullable(),
})
export type SideFacts = z.infer<typeof SideFacts>

export const UNKNOWN: SideFacts = { kills: null, deaths: null }

export const trackedFacts = (state: Arena): SideFacts[] =>
  state.fighters.map((_, seat) => ({ kills: killsBy(state, seat), deaths: deathsOf(state, seat) }))

export const facts: FactRules<{ state: Arena; sideFacts: SideFacts; tableFacts: never }, unknown> =
  {
    schemas: { side: SideFacts, table: z.never() },
    read: (state) => ({ sides: trackedFacts(state), table: null }),
    // A tracked killshot is a board of tokens, which a count cannot replace. `whyNot` refuses that.
    correct() {},
    whyNot({ state, facts: { sides } }) {
      const isChanged = (own: SideFacts, seat: number) => sides[seat] && !isEqual(sides[seat], own)
      return state && trackedFacts(state).some(isChanged)
        ? impossible('Its killshots come from the boards. Reopen it in the tracker to correct one.')
        : null
    },
    seat(state, playerIds) {
      state.fighters.forEach((fighter, seat) => {
        const playerId = playerIds[seat] ?? null
        if (playerId !== fighter.playerId) Object.assign(fighter, { playerId, player: 'Guest' })
      })
    },
    // Points come from the order of the tokens on each board, so counts settle no score.
    workOut: ({ sides }) => sides.map(() => ({})),
  }
