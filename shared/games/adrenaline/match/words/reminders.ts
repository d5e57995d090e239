import { listed, plural } from '../../../../core/words'
import { CHARACTERS } from '../../data/characters'
import type { Rulings } from '../../rulings'
import { activeSeat, justKilled, nameOf, ofSeat } from '../lookups'
import { poisonedNow } from '../rules/tokens'
import { reloadableWeapons } from '../rules/weapons'
import type { Setup } from '../start'
import type { Arena } from '../state'
import { describeMultiKills } from './recap'

/** What ending this turn involves, numbered as the rulebook has it. Empty steps are left out. */
export function turnEndSteps(state: Arena): { number: number; text: string }[] {
  const seat = activeSeat(state)
  const names = (seats: number[]) => listed(seats.map((one) => nameOf(state, one)))
  const poisoned = poisonedNow(state)
  const { victims, turn } = state.table
  const reloadable = reloadableWeapons(state, seat)
  const { character, ability } = ofSeat(state.fighters, seat)
  const usedByHand = character !== 'sprog' && ability
  const texts = [
    state.tracksGear && state.grabbedIn === turn && 'Refill',
    poisoned.length ? `Venom hits ${names(poisoned)}` : usedByHand && `Use ${usedByHand.name}`,
    victims.length > 0 && `Score ${names(victims)}`,
    reloadable.length > 0 && `Reload ${plural(reloadable.length, 'weapon')}?`,
  ]
  return texts.flatMap((text, index) => (text ? { number: index + 1, text } : []))
}

/** What the last turn's killshots leave to be done on the table, or to be noticed. */
export function killReminders(state: Arena, rulings: Rulings): string[] {
  const kills = justKilled(state)
  const name = (seat: number) => nameOf(state, seat)
  // In scoring only the real tile must be moved, and Safehouse does not know where it lies.
  const movesTile = state.dlc && state.tracking === 'killshots'
  const revenge = kills
    .filter(({ overkill }) => overkill)
    .flatMap(({ killer, victim }) => [
      `Overkill: ${name(victim)} gives ${name(killer)} a revenge mark.`,
      ...(movesTile ? [`If ${name(killer)} has rushed, the rush tile moves one space back.`] : []),
    ])
  const bonuses = describeMultiKills(state, kills, rulings).map((line) => `${line}.`)
  const victims = listed(kills.map(({ victim }) => name(victim)))
  const respawn = victims ? [`Respawn ${victims}: draw a powerup, then discard one.`] : []
  return [...revenge, ...bonuses, ...respawn]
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
    usesTokens && dlc && 'Put each rush tile killshot side up, with its killshot on the 11th space',
    dlc && 'Each player takes their ability card and own weapon; the rest go back in the box',
    ...abilityTokens,
  ].filter((line) => line !== false)
}
