import { z } from 'zod'
import { Photo } from '../../../core/photo'
import { CharacterId } from '../data/characters'
import { KeptCards, Seating } from './state'

export const RosterCommand = z.discriminatedUnion('type', [
  Seating.extend({ type: z.literal('seat') }),
  z.strictObject({
    type: z.literal('set-figure-photo'),
    character: CharacterId,
    photo: Photo.nullable(),
  }),
  z.strictObject({ type: z.literal('keep-cards'), cards: KeptCards }),
])
export type RosterCommand = z.infer<typeof RosterCommand>
