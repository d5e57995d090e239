import { z } from 'zod'
import { Notes } from './fields'
import { Photo } from './photo'

/** A passage, a picture or both, which the game master has chosen to show to everyone. */
export const Handout = z.strictObject({ text: Notes.optional(), photo: Photo.optional() })
export type Handout = z.infer<typeof Handout>

/** What stands in front of play on the table display. It is never saved. */
export const Showing = z.strictObject({ handout: Handout.nullable(), isDark: z.boolean() })
export type Showing = z.infer<typeof Showing>

export const SHOWING_PLAY: Showing = { handout: null, isDark: false }
