import { listed, plural } from '../../../../core/words'
import { ofSeat } from '../../data/board'
import { activeSeat, gearOf, nameOf, type Arena } from '../state'
import { poisonedNow } from '../rules/tokens'
import { weaponOf, whyNotReload } from '../rules/weapons'

export interface TurnEndStep {
  /** Its number in the printed order. */
  number: number
  text: string
}

export const unloadedWeapons = (state: Arena, seat: number) =>
  gearOf(state, seat)
    .weapons.filter(({ loaded }) => !loaded)
    .map(({ id }) => ({ ...weaponOf(state, seat, id), id }))

/** The unloaded weapons whose reload this player can pay, each taken alone. */
export const reloadableWeapons = (state: Arena, seat: number) =>
  state.tracksGear
    ? unloadedWeapons(state, seat).filter(({ id }) => !whyNotReload(state, seat, id))
    : []

/** What ending this turn involves, without the steps that have nothing in them. */
export function turnEndSteps(state: Arena): TurnEndStep[] {
  const seat = activeSeat(state)
  const names = (seats: number[]) => listed(seats.map((one) => nameOf(state, one)))
  const poisoned = poisonedNow(state)
  const { victims, turn } = state.table
  const reloadable = reloadableWeapons(state, seat)
  const texts = [
    state.tracksGear && state.grabbedIn === turn && 'Refill',
    poisoned.length ? `Venom hits ${names(poisoned)}` : ofSeat(state.fighters, seat).ability?.name,
    victims.length > 0 && `Score ${names(victims)}`,
    reloadable.length > 0 && `Reload ${plural(reloadable.length, 'weapon')}?`,
  ]
  return texts.flatMap((text, index) => (text ? { number: index + 1, text } : []))
}
