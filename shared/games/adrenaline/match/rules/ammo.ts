import {
  done,
  impossible,
  refuse,
  stale,
  upheld,
  type Objection,
  type Outcome,
} from '../../../../core/outcome'
import { describeCubes, type Cube } from '../../data/weapons'
import type { CommandOf, Context } from '../commands'
import { activeSeat, gearOf, justKilled, nameOf, powerupCount } from '../lookups'
import type { Arena, Gear } from '../state'

const MAX_CUBES = 3
const MAX_POWERUPS = 3

type StockChange = CommandOf<'cube' | 'powerup'>

export const hasRoomForPowerup = (gear: Gear): boolean => powerupCount(gear) < MAX_POWERUPS

/** How a cost would be met. A powerup stands in for a cube of its colour. */
function payment(gear: Gear, cost: readonly Cube[], powerupsFirst: boolean) {
  const left = { ammo: { ...gear.ammo }, powerups: { ...gear.powerups } }
  const paid = { ammo: [] as Cube[], powerups: [] as Cube[], lacking: [] as Cube[] }
  const order = powerupsFirst ? (['powerups', 'ammo'] as const) : (['ammo', 'powerups'] as const)
  for (const colour of cost) {
    const from = order.find((kind) => left[kind][colour] > 0)
    if (from) left[from][colour] -= 1
    paid[from ?? 'lacking'].push(colour)
  }
  return paid
}

export function whyNotPay(gear: Gear, cost: readonly Cube[]): Objection {
  const { lacking } = payment(gear, cost, false)
  if (!lacking.length) return null
  return refuse(
    'Ammo',
    `That costs ${describeCubes(cost)}, and is ${describeCubes(lacking)} short.`,
  )
}

/** Takes as much of the cost as there is, and says what was paid. */
export function pay(gear: Gear, cost: readonly Cube[], powerupsFirst: boolean): string {
  const { ammo, powerups } = payment(gear, cost, powerupsFirst)
  for (const colour of ammo) gear.ammo[colour] -= 1
  for (const colour of powerups) gear.powerups[colour] -= 1
  const inPowerups = powerups.length ? ` (${describeCubes(powerups)} by powerup)` : ''
  return `for ${describeCubes([...ammo, ...powerups])}${inPowerups}`
}

const stockOf = (gear: Gear, type: StockChange['type']) =>
  type === 'cube' ? gear.ammo : gear.powerups

/** A player holds 3 cubes of each colour and 3 powerups, with a fourth on respawning. */
export function whyNotChangeStock(
  state: Arena,
  { type, seat, colour, by }: StockChange,
): Objection {
  const gear = gearOf(state, seat)
  const held = stockOf(gear, type)[colour]
  if (by < 0) return held ? null : impossible(`${nameOf(state, seat)} has no ${colour} ${type}.`)
  if (type === 'cube') {
    if (held < MAX_CUBES) return null
    return refuse('Ammo', `3 ${colour} cubes is the limit, and more is wasted.`)
  }
  const isRespawning = justKilled(state).some(({ victim }) => victim === seat)
  if (powerupCount(gear) < MAX_POWERUPS + (isRespawning ? 1 : 0)) return null
  return refuse(
    'Powerups',
    'A hand holds 3 powerups, and a fourth only for a moment on respawning.',
  )
}

/** Takes or spends one cube or powerup. */
export function changeStock(state: Arena, command: StockChange, context: Context): Outcome {
  const refusal = upheld(context, whyNotChangeStock(state, command))
  if (refusal) return refusal
  const { type, seat, colour, by } = command
  stockOf(gearOf(state, seat), type)[colour] += by
  if (by > 0 && type === 'cube' && seat === activeSeat(state)) state.grabbedIn = state.table.turn
  // A powerup in hand is hidden from the other players, so the log leaves its colour out.
  const what = type === 'powerup' && by > 0 ? 'a powerup' : `a ${colour} ${type}`
  return done(`${nameOf(state, seat)} ${by > 0 ? 'takes' : 'spends'} ${what}`)
}

/** An ammo tile is taken whole. Cubes past the limit are wasted, and a full hand draws no powerup. */
export function takeTile(state: Arena, { cubes, powerup }: CommandOf<'tile'>): Outcome {
  const seat = activeSeat(state)
  const gear = gearOf(state, seat)
  const wasted: Cube[] = []
  for (const colour of cubes) {
    if (gear.ammo[colour] < MAX_CUBES) gear.ammo[colour] += 1
    else wasted.push(colour)
  }
  const draws = !!powerup && hasRoomForPowerup(gear)
  if (draws) gear.powerups[powerup] += 1
  state.grabbedIn = state.table.turn
  const waste = wasted.length ? ` (${describeCubes(wasted)} wasted)` : ''
  return done(
    `${nameOf(state, seat)} grabs ${describeCubes(cubes)}${waste}${draws ? ', and draws a powerup' : ''}`,
  )
}

export function trackGear(state: Arena, { isTracked }: CommandOf<'track-gear'>): Outcome {
  if (state.tracksGear === isTracked) return stale()
  state.tracksGear = isTracked
  return done(`Ammo and weapons are ${isTracked ? 'now' : 'no longer'} tracked`)
}
