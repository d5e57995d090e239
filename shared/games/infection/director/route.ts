import { pick, type Random } from '../../../core/dice'
import { deckOf, partsOf } from '../data/ideas/draw'
import { PLACES } from '../data/ideas/places'
import { blankStage, type Route, type Stage } from '../data/stage'
import type { Rulings } from '../rulings'
import { idFrom } from './move'
import { haFor } from './pace'

const RESCUE_POINTS = [
  'Hospital Roof: a helicopter comes at dawn, and does not switch off its engine.',
  'Lifeboat Slip: the crew will launch once more, on the top of the tide.',
  'Goods Yard: one train is being made up, with the windows plated over.',
  'Racecourse: the army is flying people out from the home straight, until the fuel is gone.',
  'Toll Bridge: the far end is held, and they blow the middle at six.',
  'Fish Quay: a trawler is taking anyone who can jump.',
  'Gliding Club: a crop sprayer has been going back and forth all week.',
  'Reservoir Dam: there are lights on the other side, and somebody is counting people across.',
]

/** What is said of a place that Safehouse drew. It is empty for any other. */
export const aboutPlace = (name: string): string =>
  partsOf([...PLACES, ...RESCUE_POINTS].find((one) => one.startsWith(`${name}:`)) ?? '').about

/** A stage that still has the name that the app gave it, and no plan. */
export const isUnplanned = ({ name, notes, specials, equipment }: Stage): boolean =>
  /^(Safe House \d+|Rescue point)$/.test(name) && !notes && !specials.length && !equipment.length

/** Gives an unplanned stage its place, HA and Big Equipment. Its Specials are drawn as they attack. */
export function drawStage(
  { from, stages }: Pick<Route, 'from' | 'stages'>,
  { id }: Stage,
  rulings: Rulings,
  random: Random,
): Stage {
  const isLast = stages.at(-1)?.id === id
  const places = (isLast ? RESCUE_POINTS : PLACES).map(partsOf)
  const fresh = places.filter(
    ({ name }) => name !== from && stages.every((one) => one.name !== name),
  )
  const { name, about } = pick(fresh.length ? fresh : places, random)
  const index = stages.findIndex((one) => one.id === id)
  const ha = haFor(index, stages.length, rulings)
  const { equipment } = deckOf({ ideas: [], specials: [] }, {}, random).stage(() => idFrom(random))
  return { id, name, notes: `${name}: ${about}`, ha, specials: [], equipment }
}

export const hasNoPlan = ({ stages }: Route): boolean =>
  stages.length === 1 && stages.every(isUnplanned)

/** The route to set out on: three stages if there is no plan, of which only the first is drawn yet. */
export function routeToDirect(route: Route, rulings: Rulings, random: Random): Route {
  const added = hasNoPlan(route) ? ['Safe House 1', 'Safe House 2'] : []
  const stages = [...added.map((name) => blankStage(idFrom(random), name)), ...route.stages]
  const [first] = stages
  if (first && isUnplanned(first)) {
    stages[0] = drawStage({ from: route.from, stages }, first, rulings, random)
  }
  return { ...route, stages }
}
