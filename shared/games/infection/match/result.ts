import type { ReportEvent } from '../../../core/report'
import { placeByScore, type Placing, type Result, type Verdict } from '../../../core/result'
import { total } from '../../../core/total'
import { listed } from '../../../core/words'
import { toldOnTheWay } from '../roster/aftermath'
import { healthWord, type Rulings } from '../rulings'
import type { Journey, Survivor } from './state'

const VERDICT_POINTS: Record<Verdict, number> = { win: 3, draw: 1, loss: 0 }
const MAX_SCORE = 999_999

const killsOf = (survivors: Survivor[]): number => total(survivors, ({ kills }) => kills)

/** Groups the Survivors by player. A Survivor with no player is a side of their own. */
export function sidesOf(state: Journey): Survivor[][] {
  const sides = new Map<string, Survivor[]>()
  for (const survivor of state.survivors) {
    const key = survivor.playerId ?? `:${survivor.id}`
    sides.set(key, [...(sides.get(key) ?? []), survivor])
  }
  return [...sides.values()]
}

export const scoreEvent = (state: Journey, when: string): ReportEvent => ({
  type: 'score',
  when,
  scores: sidesOf(state).map(killsOf),
})

export const isRescued = ({ ending, stranded }: Journey, { id, death }: Survivor): boolean =>
  ending === 'rescued' && !death && !stranded.includes(id)

/** A side needs only one of its Survivors to live. */
function verdictOf(state: Journey, side: Survivor[]): Verdict {
  if (side.every(({ death }) => death)) return 'loss'
  return side.some((one) => isRescued(state, one)) ? 'win' : 'draw'
}

/** "Ada", or where a player's first Survivor was lost, "Cy (Ada died)". */
function labelOf(side: Survivor[]): string {
  const namesOf = (isDead: boolean) =>
    listed(side.filter(({ death }) => !!death === isDead).map(({ label }) => label))
  const alive = namesOf(false)
  const dead = namesOf(true)
  return alive && dead ? `${alive} (${dead} died)` : alive || dead
}

export function result(state: Journey): Result {
  const sides = sidesOf(state).map((survivors) => ({
    playerId: survivors[0]?.playerId ?? null,
    label: labelOf(survivors),
    entrantId: (survivors.findLast(({ death }) => !death) ?? survivors.at(-1))?.id ?? '',
    score: Math.min(killsOf(survivors), MAX_SCORE),
    verdict: verdictOf(state, survivors),
    detail: survivors
      .map((one) => `${one.label} ${one.kills}${one.death ? ' (died)' : ''}`)
      .join(' + '),
  }))
  // Sides are placed by their fate, and only then by their kills.
  const leadOf = (one: (typeof sides)[number], other: typeof one) =>
    VERDICT_POINTS[one.verdict] - VERDICT_POINTS[other.verdict] || one.score - other.score
  return {
    sides: sides.map((side) => ({
      ...side,
      place: 1 + sides.filter((other) => leadOf(other, side) > 0).length,
    })),
  }
}

export const unfinished = ({ ending }: Journey): string | null =>
  ending ? null : 'Reach the Rescue point, or end the journey early.'

/** A typed-in result has scores but no deaths, so everyone counts as rescued. */
export const judge = (scores: number[]): Placing[] =>
  placeByScore(scores).map(({ place }) => ({ place, verdict: 'win' }))

export const points = ({ verdict }: Placing): number => VERDICT_POINTS[verdict]

export function fateOf(state: Journey, survivor: Survivor, rulings: Rulings): string {
  if (survivor.death) return survivor.death.by ? `Died: ${survivor.death.by}` : 'Died'
  const health = healthWord(survivor.hits, rulings)
  if (state.stranded.includes(survivor.id)) return `Left behind, ${health}`
  return `${isRescued(state, survivor) ? 'Rescued' : 'Alive'}, ${health}`
}

export const toldSecrets = (survivor: Survivor): string[] =>
  toldOnTheWay(survivor).map(({ text }) => text || 'Told at the table')
