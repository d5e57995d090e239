import { remembered } from '../../../core/remembered'
import type { Side } from '../../../core/result'
import { tallyOf, type Tally } from '../../../core/tally'
import type { ToldFate } from '../match/faces'
import type { Fate } from '../match/fates'
import { sidesOf } from '../match/result'
import { achievedOnTheWay, toldOnTheWay } from './aftermath'
import type { Played } from './settle'
import type { RosterView } from './state'

/** One Survivor's part in one finished journey, with any correction. */
export interface Run {
  id: string
  name: string
  playerId: string | null
  kills: number
  /** Null where a journey was typed in without them. */
  goals: number | null
  secrets: number | null
  fate: Fate
  /** Empty where nobody knows. */
  killer: string
  /**
   * The counts of Goals and secrets already include earlier journeys', so they are not added up.
   */
  includesEarlier?: boolean
}

function fateIn({ verdict }: Side, hasDied: boolean): Run['fate'] {
  if (hasDied) return 'died'
  return verdict === 'win' ? 'rescued' : 'alive'
}

function runsOf({ state, result, aftermath, facts }: Played): Run[] {
  const tracked = state && sidesOf(state)
  return (result?.sides ?? []).flatMap((side, index): Run[] => {
    const { playerId, entrantId: id, label: name, score } = side
    const party = tracked?.[index]
    if (!party) {
      if (!id) return []
      const fate = fateIn(side, aftermath?.deaths.includes(id) ?? side.verdict === 'loss')
      const { goals = null, secrets = null, by = '' } = facts?.sides[index]?.[0] ?? {}
      return [{ id, name, playerId, kills: score, goals, secrets, fate, killer: by }]
    }
    return party.map((one) => ({
      id: one.id,
      name: one.label,
      playerId,
      kills: party.length > 1 ? one.kills : score,
      goals: achievedOnTheWay(one),
      secrets: toldOnTheWay(one).length,
      fate: fateIn(side, aftermath?.deaths.includes(one.id) ?? one.death !== null),
      killer: one.death?.by ?? '',
      includesEarlier: !one.brought,
    }))
  })
}

const knownRuns = remembered<Run[]>()

/** One Survivor's finished journeys, in the order of starting. */
export const journeysOf = ({ matches }: RosterView, id: string): (Run & { title: string })[] =>
  matches
    .filter(({ status }) => status === 'finished')
    .flatMap((match) =>
      knownRuns(match, [], () => runsOf(match))
        .filter((run) => run.id === id)
        .map((run) => ({ ...run, title: match.title })),
    )

export interface Career extends Omit<Run, 'goals' | 'secrets'> {
  goals: Tally
  secrets: Tally
  journeys: number
  rescues: number
}

const added = (figure: number | null, past = tallyOf([])): Tally => ({
  count: past.count + (figure ?? 0),
  isWhole: past.isWhole && figure !== null,
})

/** Each Survivor's career by id, in the order of first setting out, under their present name. */
export function careersOf({ matches, roster }: RosterView): Map<string, Career> {
  const careers = new Map<string, Career>()
  for (const run of matches.filter(({ status }) => status === 'finished').flatMap(runsOf)) {
    const past = careers.get(run.id)
    const told = run.includesEarlier ? undefined : past
    careers.set(run.id, {
      ...run,
      name: roster.survivors[run.id]?.name ?? run.name,
      kills: run.kills + (past?.kills ?? 0),
      goals: added(run.goals, told?.goals),
      secrets: added(run.secrets, told?.secrets),
      journeys: 1 + (past?.journeys ?? 0),
      rescues: Number(run.fate === 'rescued') + (past?.rescues ?? 0),
    })
  }
  return careers
}

/** How these Survivors' last finished journeys ended. It looks back no further than it must. */
export function lastFates({ matches }: RosterView, ids: string[]): Map<string, ToldFate> {
  const fates = new Map<string, ToldFate>()
  const wanted = new Set(ids)
  for (const match of matches.toReversed()) {
    if (!wanted.size) break
    if (match.status !== 'finished') continue
    for (const { id, fate } of knownRuns(match, [], () => runsOf(match))) {
      const isLeft = fate === 'alive' && match.state?.stranded.includes(id)
      if (wanted.delete(id)) fates.set(id, isLeft ? 'left' : fate)
    }
  }
  return fates
}
