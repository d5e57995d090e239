import { z } from 'zod'
import { Id, Name, tagged, type OfType } from '../../../core/fields'
import { Photo } from '../../../core/photo'
import { Story, SurvivorSheet } from './sheet'

const Rolled = SurvivorSheet.pick({
  id: true,
  fa: true,
  nfa: true,
  weapons: true,
  mainWeaponId: true,
  goals: true,
  secrets: true,
  concept: true,
})
export type Rolled = z.infer<typeof Rolled>

export const RosterCommand = z.discriminatedUnion('type', [
  /** Only a new Survivor takes the sheet's photo, so that an old form cannot undo a newer one. */
  tagged('save', { sheet: SurvivorSheet }),
  tagged('set-photo', { id: Id, photo: Photo.nullable() }),
  /** One Goal or secret, so that a phone overwrites nothing else. With no text, it is rubbed out. */
  tagged('write', { id: Id, list: z.enum(['goals', 'secrets']), lineId: Id, text: Story }),
  /** `names` are shuffled, and the Survivor takes the first that nobody has. */
  tagged('roll', { rolled: Rolled, names: z.array(Name).min(1).max(200) }),
  /** A group from the collection. */
  tagged('add-group', { name: Name, sheets: z.array(SurvivorSheet).min(1).max(50) }),
  tagged('remove', { id: Id }),
  tagged('revive', { id: Id }),
])
export type RosterCommand = z.infer<typeof RosterCommand>
export type RosterCommandOf<Type extends RosterCommand['type']> = OfType<RosterCommand, Type>
