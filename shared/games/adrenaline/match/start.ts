import { z } from 'zod'
import { byId } from '../../../core/by-id'
import { Id } from '../../../core/fields'
import type { CampaignView, GameTypes, Started } from '../../../core/game'
import { done, impossible, refuse, type Objection, type Refused } from '../../../core/outcome'
import { listed } from '../../../core/words'
import { emptyBoard } from '../data/board'
import { CHARACTERS } from '../data/characters'
import { grabCost } from '../data/weapons'
import { LEAST_SEATS, MAX_SEATS } from '../info'
import { abilityOf, ownWeaponOf, type TypedCards } from '../roster/cards'
import type { DealtCard } from '../roster/character-draft'
import { Tracking } from './commands'
import { ofSeat } from './lookups'
import { Ending, Fighter, Skulls, type Arena, type Gear } from './state'

export const Options = z.strictObject({
  dlc: z.boolean(),
  skulls: Skulls,
  ending: Ending,
  tracking: Tracking,
  tracksGear: z.boolean().optional(),
})
export type Options = z.infer<typeof Options>

export const Setup = Options.extend({
  /** In turn order, from the starting player. */
  seats: z.array(Fighter.omit({ player: true }).extend({ playerId: Id })).max(MAX_SEATS),
})
export type Setup = z.infer<typeof Setup>

/** One cube of each colour, less what preloading an own weapon takes. */
export function startingGear({ ownWeapon }: Pick<Fighter, 'ownWeapon'>): Gear {
  const ammo = { red: 1, blue: 1, yellow: 1 }
  for (const colour of grabCost(ownWeapon?.reload ?? [])) ammo[colour] -= 1
  return {
    ammo,
    powerups: { red: 0, blue: 0, yellow: 0 },
    weapons: ownWeapon ? [{ id: 'own', loaded: true }] : [],
    used: [],
  }
}

/** Deals the cards out by seat. Abilities and own weapons come with the DLC characters. */
export function setupOf(
  options: Options,
  playerIds: string[],
  cards: DealtCard[],
  typed: TypedCards = { abilities: [], ownWeapons: [] },
): Setup {
  const seats = cards.slice(0, playerIds.length).map(({ character, slot }, seat) => ({
    playerId: ofSeat(playerIds, seat),
    character,
    ability: options.dlc ? abilityOf(character, typed.abilities) : null,
    ownWeapon: options.dlc ? ownWeaponOf(character, slot, typed.ownWeapons) : null,
  }))
  return { ...options, seats }
}

const hasRepeats = (values: string[]) => new Set(values).size < values.length

/** Three to six players each take a different character, with that character's cards. */
export function whyNotStart({ seats, dlc }: Setup): Objection {
  if (seats.length < LEAST_SEATS) return impossible('A match takes 3 to 6 players.')
  if (hasRepeats(seats.map(({ playerId }) => playerId))) {
    return impossible('A player can have only one seat.')
  }
  if (hasRepeats(seats.map(({ character }) => character))) {
    return impossible('Two players have the same character.')
  }
  if (seats.some(({ ability, ownWeapon }) => !!ability !== dlc || !!ownWeapon !== dlc)) {
    return impossible('Abilities and own weapons go with the DLC characters, for all or for none.')
  }
  const mixedUp = seats.find(({ character, ability, ownWeapon }) =>
    [ability, ownWeapon].some((card) => card && card.character !== character),
  )
  if (!mixedUp) return null
  return refuse('Draft', `${CHARACTERS[mixedUp.character].name} has another character’s card.`)
}

export function start(
  setup: Setup,
  campaign: Pick<CampaignView, 'players' | 'matches'>,
): Started<GameTypes & { state: Arena }> | Refused {
  const { seats, ...options } = setup
  const fighters = seats.flatMap((seat) => {
    const player = byId(campaign.players, seat.playerId)
    return player ? { ...seat, player: player.name } : []
  })
  if (fighters.length < seats.length) return impossible('That player is not in this league.')
  const refusal = whyNotStart(setup)
  if (refusal) return refusal

  const title = `Match ${(campaign.matches.at(-1)?.number ?? 0) + 1}`
  const lineUp = listed(
    fighters.map(({ player, character }) => `${player} as ${CHARACTERS[character].name}`),
  )
  const table = {
    turn: 0,
    boards: seats.map(() => emptyBoard(seats.length)),
    track: [],
    victims: [],
    lastHit: null,
    gone: [],
    hasRushedActions: false,
    frenzyFrom: null,
    awaitsFlips: false,
    isOver: false,
  }
  return {
    ...done(`${title} starts: ${lineUp}`, {
      type: 'score',
      when: 'Start',
      scores: seats.map(() => 0),
    }),
    title,
    state: {
      ...options,
      tracksGear: options.tracksGear ?? false,
      fighters,
      table,
      killed: [],
      gear: seats.map(startingGear),
      grabbedIn: null,
      lastTurn: null,
    },
  }
}
