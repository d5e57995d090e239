import { z } from 'zod'
import type { FactRules, Facts, Played } from '../../../core/facts'
import { count, Notes } from '../../../core/fields'
import { impossible } from '../../../core/outcome'
import type { Aftermath } from '../roster/aftermath'
import type { Rulings } from '../rulings'
import { correctFates, Fate, fateIn, FATES, VERDICTS } from './fates'
import { sidesOf } from './result'
import type { Journey } from './state'

/** What is known of one Survivor's journey. What is left out is not known. */
const SurvivorFacts = z.strictObject({
  fate: Fate.exactOptional(),
  /** What killed them. */
  by: Notes.exactOptional(),
  /** Only in a tracked journey. In one that is typed in, the side's score is its kills. */
  kills: count(999_999).exactOptional(),
  /** Only in a journey that is typed in: Goals achieved, and secrets told. */
  goals: count(50).exactOptional(),
  secrets: count(50).exactOptional(),
})
export type SurvivorFacts = z.infer<typeof SurvivorFacts>

/** A side's Survivors, in the order in which they set out. A typed-in side has one. */
export const SideFacts = z.array(SurvivorFacts).min(1).max(200)
export type SideFacts = z.infer<typeof SideFacts>

interface Types {
  state: Journey
  rulings: Rulings
  aftermath: Aftermath
  sideFacts: SideFacts
  tableFacts: never
}
type Journeyed = Played<Types, unknown>

const read = (state: Journey): Facts<Types> => ({
  sides: sidesOf(state).map((party) =>
    party.map((one) => ({
      fate: fateIn(state, one),
      kills: one.kills,
      ...(one.death?.by && { by: one.death.by }),
    })),
  ),
  table: null,
})

/** Each side's Survivors with their facts. A typed-in side's verdict is its fate, unless a fact says. */
export function partiesOf({ state, sides, facts: known }: Journeyed) {
  const tracked = state && sidesOf(state)
  return sides.map(({ entrantId, label, verdict }, side) =>
    (tracked?.[side] ?? [null]).map((survivor, index) => {
      const own = known.sides[side]?.[index] ?? {}
      const fate = own.fate ?? (state && survivor ? fateIn(state, survivor) : FATES[verdict])
      return { id: survivor?.id ?? entrantId, name: survivor?.label ?? label, own, fate }
    }),
  )
}

const theDead = (played: Journeyed) =>
  partiesOf(played)
    .flat()
    .filter(({ fate }) => fate === 'died')

function correct(state: Journey, known: Facts<Types>, rulings: Rulings): void {
  const all = sidesOf(state).flatMap((party, side) =>
    party.map((survivor, index) => ({ survivor, own: known.sides[side]?.[index] })),
  )
  const fates = all.flatMap(({ survivor, own }) =>
    own?.fate ? [[survivor.id, own.fate] as const] : [],
  )
  correctFates(state, new Map(fates), rulings)
  for (const { survivor, own } of all) {
    survivor.kills = own?.kills ?? survivor.kills
    if (survivor.death && own?.by !== undefined) survivor.death.by = own.by.trim()
  }
}

function seat(state: Journey, playerIds: (string | null)[]): void {
  sidesOf(state).forEach((party, side) => {
    const playerId = playerIds[side] ?? null
    for (const survivor of party.filter((one) => one.playerId !== playerId)) {
      Object.assign(survivor, { playerId, player: '', hasCorrectedPlayer: true })
    }
  })
}

/** One who did not die after all was rescued if the group was, unless their side's verdict says not. */
function withCasualties(played: Journeyed, ids: string[]): Facts<Types> {
  const sides = partiesOf(played).map((party, side) => {
    const hasMadeIt = played.state?.ending === 'rescued' && played.sides[side]?.verdict !== 'draw'
    const isRescued = played.state ? hasMadeIt : played.sides[side]?.verdict === 'win'
    const next = party.map(({ id = '', own, fate }): SurvivorFacts => {
      if (ids.includes(id)) return { ...own, fate: 'died' }
      return id && fate === 'died' ? { ...own, fate: isRescued ? 'rescued' : 'alive' } : own
    })
    return next.some((own) => Object.keys(own).length) ? next : null
  })
  return { sides, table: null }
}

export const facts: FactRules<Types, unknown> = {
  schemas: { side: SideFacts, table: z.never() },
  read,
  correct,
  seat,
  whyNot: (played) =>
    partiesOf(played).some(
      ({ length }, side) => length !== (played.facts.sides[side]?.length ?? length),
    )
      ? impossible('Those are not the Survivors of this journey.')
      : null,
  workOut: ({ facts: known }) =>
    known.sides.map((party) => (party?.[0]?.fate ? { verdict: VERDICTS[party[0].fate] } : {})),
  aftermath: (played) => ({
    deaths: theDead(played).flatMap(({ id }) => id ?? []),
    changes: [],
    growth: [],
    sheets: [],
  }),
  withCasualties,
  fallen: (played) => theDead(played).map(({ name, own }) => ({ who: name, by: own.by ?? '' })),
}
