import { byId } from '../../../core/by-id'
import type { Stage } from '../data/stage'
import { HORDE } from '../roster/sheet'
import type { Fight, Fighter, Go, InFight, Journey, RecapItem, Survivor } from './state'

/** Throws for a missing item, which is a bug: the schema or `play` has checked every id. */
function known<T>(item: T | undefined, what: string): T {
  if (item === undefined) throw new Error(`The journey has no such ${what}`)
  return item
}

export const survivorOf = (state: Journey, id: string): Survivor =>
  known(byId(state.survivors, id), 'Survivor')
export const fighterOf = (fight: Fight, id: string): Fighter =>
  known(byId(fight.fighters, id), 'fighter')
export const goOf = (fight: Fight, id: string): Go => known(byId(fight.goes, id), 'go')
export const stageOf = (state: Journey): Stage => known(state.stages[state.stage], 'stage')

export const living = (state: Journey): Survivor[] => state.survivors.filter(({ death }) => !death)
/** The living whose players are here tonight. */
export const hereTonight = (state: Journey): Survivor[] =>
  living(state).filter(({ absent }) => !absent)

export const together = (state: Journey): Survivor[] =>
  hereTonight(state).filter(({ isolated }) => !isolated)

/** Those who are still in the Fight. */
export const standing = (state: InFight): Fighter[] =>
  state.fight.fighters.filter(({ id, out }) => {
    const { death, absent } = survivorOf(state, id)
    return !out && !death && !absent
  })

export const isInfected = (fight: Fight, { id }: Pick<Go, 'id'>): boolean =>
  !byId(fight.fighters, id)

export const tokensOf = (fight: Fight, id: string | null): number =>
  id === HORDE ? fight.tokens : (byId(fight.specials, id)?.tokens ?? 0)

/** The ids of the Horde and of each Special, while it has a token. */
export const foesOf = (fight: Fight): string[] =>
  [HORDE, ...fight.specials.map(({ id }) => id)].filter((id) => tokensOf(fight, id) > 0)

/** Holding off lasts until it stops a hit or, under one ruling, the Survivor's next go comes. */
export function isHoldingOff(fight: Fight, { id, holdOff }: Fighter): boolean {
  if (!holdOff || holdOff.spent) return false
  if (holdOff.isLasting || holdOff.round === fight.round) return true
  return holdOff.round === fight.round - 1 && !byId(fight.goes, id)?.taken
}

const hasNoneAlive = (state: Journey, { playerId }: Survivor): boolean =>
  living(state).every((one) => one.playerId !== playerId)

/** Whether someone has died whose player has no other Survivor. */
export const needsNewcomer = (state: Journey): boolean =>
  state.survivors.some((one) => one.death && (!one.playerId || hasNoneAlive(state, one)))

/** The player who last lost their only Survivor. A newcomer goes to them. */
export const playerWhoLostOne = (state: Journey): string | null =>
  state.survivors.findLast((one) => hasNoneAlive(state, one))?.playerId ?? null

export function nameOf(state: Journey, id: string | null): string {
  if (id === HORDE) return 'The Horde'
  return byId(state.survivors, id)?.label ?? byId(state.fight?.specials ?? [], id)?.name ?? 'Nobody'
}

/** A name as it reads in the middle of a sentence. */
export const targetName = (state: Journey, id: string | null): string =>
  id === HORDE ? 'the Horde' : nameOf(state, id)

export const roundName = (round: number): string => (round ? `Round ${round}` : 'Free go')

/** Where play stands, for the log and the report: "Stage 1 of 3 · Fight 1 · Round 2". */
export function momentOf(state: Journey, round = state.fight?.round): string {
  if (state.ending === 'rescued') return 'At the Rescue point'
  if (state.ending) return 'The journey is over'
  const stage = `Stage ${state.stage + 1} of ${state.stages.length}`
  if (!state.fight) return `${stage} · ${state.resting ? 'At the Safe House' : 'On the road'}`
  return `${stage} · Fight ${state.fights.length + 1}${round ? ` · Round ${round}` : ''}`
}

/** Adds an item to tonight's recap. */
export const remember = ({ evenings }: Journey, item: RecapItem): void =>
  void evenings.at(-1)?.push(item)
