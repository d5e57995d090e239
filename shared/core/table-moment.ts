/**
 * Something that takes over the table display for a few seconds. A game adds what it needs to draw
 * it, as plain JSON.
 */
export interface TableMoment {
  type: string
  /** It stays until the next action, as a told secret does. */
  isLasting?: true
}
