import type { Entrant } from '../../../core/ledger'
import { CHARACTERS } from '../data/characters'
import type { Roster } from './state'

/** Anyone may play any character, and a character carries nothing over from match to match. */
export const entrants = (): Entrant[] =>
  Object.entries(CHARACTERS).map(([id, { name }]) => ({
    id,
    name,
    playerId: null,
    status: '',
    isOut: false,
    characters: [],
  }))

export const nextSeason = (roster: Roster): Roster => roster
