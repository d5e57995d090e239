import { listed, plural } from '../../../../core/words'
import { CHARACTERS } from '../../data/characters'
import type { Rulings } from '../../rulings'
import { activeSeat, gearOf, justKilled, nameOf, ofSeat, powerupCount, seatsOf } from '../lookups'
import { multiKillPoints } from '../rules/scoring'
import { poisonedNow } from '../rules/tokens'
import { reloadableWeapons } from '../rules/weapons'
import type { Setup } from '../start'
import type { Arena } from '../state'

/** What ending this turn involves, numbered as the rulebook has it. Empty steps are left out. */
export function turnEndSteps(state: Arena): { number: number; text: string }[] {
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

/** What the last turn's killshots leave to be done on the table, or to be noticed. */
export function killReminders(state: Arena, rulings: Rulings): string[] {
  const kills = justKilled(state)
  const name = (seat: number) => nameOf(state, seat)
  const revenge = kills
    .filter(({ overkill }) => overkill)
    .map(({ killer, victim }) => `Overkill: ${name(victim)} gives ${name(killer)} a revenge mark.`)
  const bonuses = seatsOf(state).flatMap((killer) => {
    const points = multiKillPoints(kills, killer, rulings)
    return points ? `Double kill: ${plural(points, 'more point')} for ${name(killer)}.` : []
  })
  const victims = listed(kills.map(({ victim }) => name(victim)))
  const respawn = victims ? [`Respawn ${victims}: draw a powerup, then discard one.`] : []
  return [...revenge, ...bonuses, ...respawn]
}

/** Every hand starts empty in the app, so a powerup kept from the first spawn has to be entered. */
export function lacksFirstPowerup(state: Arena): boolean {
  const isFirstRound = state.table.turn < state.fighters.length
  return state.tracksGear && isFirstRound && !powerupCount(gearOf(state, activeSeat(state)))
}

/** What to lay out on the real table before a match. Pieces that the app holds can stay in the box. */
export function layOutChecklist({ seats, dlc, skulls, tracking }: Setup): string[] {
  const usesTokens = tracking === 'killshots'
  const abilityTokens = seats.flatMap(({ character }) => {
    const { name, tokens } = CHARACTERS[character]
    return dlc && tokens
      ? `${name} puts ${tokens.supply} ${tokens.name} tokens on the ability card`
      : []
  })
  return [
    'Lay out the map, with its ammo tiles and weapons',
    'Shuffle the powerups',
    'Each player takes a figure and the cubes shown here',
    usesTokens && 'Each player takes a board and damage tokens',
    usesTokens && `Put ${skulls} skulls on the killshot track`,
    usesTokens && dlc && 'Put each rush tile on the 11th space',
    dlc && 'Each player takes their ability card and own weapon; the rest go back in the box',
    ...abilityTokens,
  ].filter((line) => line !== false)
}
