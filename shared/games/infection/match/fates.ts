import { z } from 'zod'
import type { Verdict } from '../../../core/result'
import { assignChanged } from '../roster/assign-changed'
import { healthBoxes, type Rulings } from '../rulings'
import { living, remember, stageOf } from './lookups'
import { isRescued } from './result'
import { setHits } from './rules/health'
import type { Journey, Survivor } from './state'

/** How a journey ended for one Survivor. */
export const Fate = z.enum(['rescued', 'alive', 'died'])
export type Fate = z.infer<typeof Fate>

export const VERDICTS: Record<Fate, Verdict> = { rescued: 'win', alive: 'draw', died: 'loss' }
export const FATES: Record<Verdict, Fate> = { win: 'rescued', draw: 'alive', loss: 'died' }

export const fateIn = (state: Journey, survivor: Survivor): Fate =>
  survivor.death ? 'died' : isRescued(state, survivor) ? 'rescued' : 'alive'

/** One who lived after all keeps their wounds, and is one hit from death. */
function setAlive(state: Journey, survivor: Survivor, isAlive: boolean, rulings: Rulings): void {
  if (isAlive === !survivor.death) return
  const hits = healthBoxes(rulings).length - Number(isAlive)
  setHits(state, survivor, { hits, by: '' }, rulings)
  if (!isAlive) remember(state, { type: 'death', who: survivor.id })
}

function reachRescue(state: Journey): void {
  assignChanged(state, { ending: 'rescued', stage: state.stages.length - 1, resting: false })
  remember(state, { type: 'reach', name: stageOf(state).name })
}

function endShort(state: Journey): void {
  state.ending = 'ended'
  const evening = state.evenings.findLast((items) => items.some(({ type }) => type === 'reach'))
  evening?.splice(
    evening.findLastIndex(({ type }) => type === 'reach'),
    1,
  )
}

/** Gives a finished journey these fates, by Survivor id. It ends in rescue if anyone is rescued. */
export function correctFates(state: Journey, changed: Map<string, Fate>, rulings: Rulings): void {
  const old = new Map(state.survivors.map((one) => [one.id, fateIn(state, one)]))
  const fates = new Map([...old, ...changed])
  if ([...fates].every(([id, fate]) => fate === old.get(id))) return
  for (const one of state.survivors) setAlive(state, one, fates.get(one.id) !== 'died', rulings)

  const left = living(state).filter(({ id }) => fates.get(id) === 'alive')
  if (left.length < living(state).length) {
    if (state.ending !== 'rescued') reachRescue(state)
  } else if (left.some(({ id }) => old.get(id) === 'rescued')) endShort(state)

  const stranded = state.ending === 'rescued' ? left.map(({ id }) => id) : []
  assignChanged(state, { stranded })
  if (state.ending !== 'rescued') return
  for (const one of living(state)) one.isolated = stranded.includes(one.id)
}
