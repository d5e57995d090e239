import { z } from 'zod'
import { count, Id, Name, Notes, tagged } from '../../../core/fields'
import { Photo } from '../../../core/photo'
import { Card, SurvivalCard } from '../data/card'
import { Faction } from '../data/factions'
import { Face, FaceTrait } from '../data/traits'
import { Weapon } from '../data/weapons'
import { LedgerEntry } from './entries'
import { Miniature, MiniatureNumber, MAX_SURVIVAL, MAX_WEAPONS, Team, Veterans } from './team'

const details = z.strictObject({ name: Name, faction: Faction, dealt: z.boolean(), notes: Notes })
const particulars = Miniature.pick({ nickname: true, female: true, prospect: true, driver: true })
const bearer = MiniatureNumber.nullable()

export const TeamEdit = z.lazy(() =>
  z.discriminatedUnion('type', [
    tagged('describe', { changes: details.partial() }),
    tagged('add-card', { unitId: Id, card: Card }),
    tagged('remove-card', { unitId: Id }),
    tagged('update-card', { cardId: Id, card: Card }),
    tagged('update-weapon', { weapon: Weapon }),
    tagged('update-survival', { card: SurvivalCard }),
    tagged('describe-miniature', { number: MiniatureNumber, changes: particulars.partial() }),
    tagged('renumber', { number: MiniatureNumber, shown: MiniatureNumber }),
    tagged('set-photo', { number: MiniatureNumber, photo: Photo.nullable() }),
    tagged('arm', {
      number: MiniatureNumber,
      slot: count(MAX_WEAPONS - 1),
      weapon: Weapon.nullable(),
    }),
    tagged('arm-card', { unitId: Id, hand: count(1), weapon: Weapon.nullable() }),
    tagged('add-survival', { bearer, card: SurvivalCard }),
    tagged('remove-survival', { bearer, slot: count(MAX_SURVIVAL) }),
  ]),
)
export type TeamEdit = z.infer<typeof TeamEdit>

export const RosterCommand = z.discriminatedUnion('type', [
  tagged('add-team', { team: Team, playerId: Id.nullable() }),
  tagged('remove-team', { teamId: Id }),
  tagged('assign-team', { teamId: Id, playerId: Id.nullable() }),
  tagged('edit-team', { teamId: Id, edit: TeamEdit }),
  tagged('enter', { entry: LedgerEntry }),
  tagged('take-back', { teamId: Id, entryId: Id }),
  tagged('pick-veterans', { teamId: Id, numbers: Veterans }),
  tagged('name-face', { trait: FaceTrait, face: Face.nullable() }),
])
export type RosterCommand = z.infer<typeof RosterCommand>
