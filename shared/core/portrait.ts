import { z } from 'zod'
import { count, Id } from './fields'

/** How often each player's or character's drawn portrait has been swapped for another, by id. */
export const Redraws = z.record(Id, count(9999))
export type Redraws = z.infer<typeof Redraws>
