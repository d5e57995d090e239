import { offer, type Offer } from '../../../../core/offer'
import { capacityOf, emptyBoard, KILLSHOT_SPACE, type Board } from '../../data/board'
import type { Ability, OwnWeapon } from '../../data/cards'
import { CHARACTERS, type CharacterId } from '../../data/characters'
import {
  abilityOf,
  changedCards,
  ownWeaponOf,
  takingCard,
  type TypedCards,
} from '../../roster/cards'
import type { Command, CommandOf, Track, Tracking } from '../commands'
import { isGone, nameOf, ofSeat, opponentsOf, seatsOf } from '../lookups'
import { whyNotCorrectTurn } from '../rules/corrections/by-hand'
import { whyNotCorrectFighter } from '../rules/corrections/correct-fighter'
import { whyNotGoHome } from '../rules/going-home'
import { whyNotTheseTokens } from '../rules/killshots'
import { tokenKindOf, whyNotMoveToken } from '../rules/tokens'
import type { Arena } from '../state'
import { checked, isPossible } from './checked'
import { boardRead, retypeOffer } from './killshot'

const SAVE = 'Save the correction'

/** What a board's menu offers. */
export function boardOffers(state: Arena, seat: number) {
  const tokens = seatsOf(state).flatMap((owner) =>
    ([1, -1] as const).map((by) => {
      const command = { type: 'token', owner, target: seat, by } as const
      const label = `${by > 0 ? 'Place' : 'Remove'} ${tokenKindOf(state, owner)?.name}`
      return checked(state, label, command, whyNotMoveToken(state, command))
    }),
  )
  const { player } = ofSeat(state.fighters, seat)
  const leaves = !isGone(state, seat)
  const goHome = { type: 'go-home', seat, isGone: leaves } as const
  return {
    tokens: tokens.filter(isPossible),
    takeTurn: checked(
      state,
      'Make it their turn',
      { type: 'set-turn', seat },
      whyNotCorrectTurn(state, seat),
    ),
    goHome: leaves
      ? checked(state, `${player} goes home`, goHome, whyNotGoHome(state, seat))
      : checked(state, `${player} is back`, goHome),
  }
}

/** Changing how much the app tracks. Ammo goes only with tracking every hit. */
export function trackingOffers(state: Arena): Offer<Command>[] {
  const toTracking = (label: string, tracking: Tracking) =>
    checked(state, label, { type: 'set-tracking', tracking })
  if (state.tracking !== 'hits') return [toTracking('Switch to tracking every hit', 'hits')]
  const label = `${state.tracksGear ? 'Stop tracking' : 'Track'} ammo and weapons`
  return [
    checked(state, label, { type: 'track-gear', isTracked: !state.tracksGear }),
    toTracking('Switch to scoring only', 'killshots'),
  ]
}

/** Saving a board that is being corrected, and the limits of what can be changed on it. */
export const boardCorrectionOffers = (state: Arena, seat: number, board: Board) => ({
  save: retypeOffer(state, SAVE, seat, board),
  opponents: opponentsOf(state, seat),
  hasRoom: board.damage.length < capacityOf(board),
  /** Where the rush tile can lie; null in a match that has none. */
  tile: state.dlc ? { min: Math.max(1, board.damage.length - 1), max: KILLSHOT_SPACE } : null,
})

export function killCorrectionOffers(
  state: Arena,
  { kill, damage, overkill: saysOverkill }: Omit<CommandOf<'correct-kill'>, 'type'>,
) {
  const { victim = 0, deaths = 0, flipped = false } = state.killed[kill] ?? {}
  const base = { ...emptyBoard(state.fighters.length), deaths, flipped }
  const read = boardRead(state, base, { victim, damage, saysOverkill })
  const command = { type: 'correct-kill', kill, damage, overkill: read.overkill } as const
  return { ...read, save: offer(SAVE, command, whyNotTheseTokens(state, { ...command, victim })) }
}

export const trackCorrectionOffer = (track: Track) =>
  offer<Command>(SAVE, { type: 'retype-track', track })

/** Giving a seat another character. One that is in the match comes with the cards that it has there. */
export function characterOffer(
  state: Arena,
  seat: number,
  character: CharacterId,
  typed: TypedCards,
) {
  const { ability, ownWeapon } = state.fighters.find((one) => one.character === character) ?? {
    ability: state.dlc ? abilityOf(character, typed.abilities) : null,
    ownWeapon: state.dlc ? ownWeaponOf(character, 0, typed.ownWeapons) : null,
  }
  const command = { type: 'correct-fighter', seat, character, ability, ownWeapon } as const
  return offer(CHARACTERS[character].name, command, whyNotCorrectFighter(state, command))
}

export function cardOffer(state: Arena, seat: number, card: Ability | OwnWeapon) {
  const command = takingCard(state, seat, card)
  const label = `Give ${nameOf(state, seat)} ${card.name}, as typed in`
  return offer(label, command, whyNotCorrectFighter(state, command))
}

/** Giving each seat the newest version of a card that has been typed in or changed since. */
export const cardOffers = (state: Arena, typed: TypedCards) =>
  changedCards(state, typed).map(({ seat, card }) => cardOffer(state, seat, card))
