import type { Objection } from './outcome'

/**
 * Something that may be done now. The laptop and a phone draw the same offers, and send back the
 * command. One with an objection keeps its button at the laptop, where the table can overrule it.
 */
export interface Offer<Command> {
  /** The words on its button. A phone also shows them while the tap is on its way. */
  label: string
  command: Command
  objection: Objection
}

export const offer = <Command>(
  label: string,
  command: Command,
  objection: Objection = null,
): Offer<Command> => ({ label, command, objection })

/** Nothing stands against it. A phone, which can overrule nothing, takes only these. */
export const isAllowed = ({ objection }: Offer<unknown>): boolean => objection === null
