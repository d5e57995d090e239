import { z } from 'zod'
import { byId } from '../../../core/by-id'
import { Id } from '../../../core/fields'
import type { Player } from '../../../core/game'
import { Photo } from '../../../core/photo'
import { Ability, OwnWeapon } from '../data/cards'
import { CharacterId } from '../data/characters'

const Ids = z.array(Id).max(200)

/** Players in neither list sit down after the others, so a newcomer needs no seating. */
export const Seating = z.strictObject({ seating: Ids, sittingOut: Ids })
export type Seating = z.infer<typeof Seating>

/** A character's painted miniature. */
export const Figure = z.strictObject({ photo: Photo })

/** Copies of the cards that were typed in, so that the league has them on any laptop. */
export const KeptCards = z.strictObject({
  abilities: z.array(Ability).max(CharacterId.options.length),
  ownWeapons: z.array(OwnWeapon).max(2 * CharacterId.options.length),
})

export const Roster = Seating.extend({
  figures: z.partialRecord(CharacterId, Figure).exactOptional(),
  cards: KeptCards.exactOptional(),
})
export type Roster = z.infer<typeof Roster>

export const newRoster = (): Roster => ({ seating: [], sittingOut: [] })

export function readRoster(roster: Roster, players: Player[]): Roster {
  const known = (ids: string[]) => ids.filter((id) => byId(players, id))
  return { ...roster, seating: known(roster.seating), sittingOut: known(roster.sittingOut) }
}

export const figurePhoto = (roster: Roster, character: CharacterId): string | undefined =>
  roster.figures?.[character]?.photo
