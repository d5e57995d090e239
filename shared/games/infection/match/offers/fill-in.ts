import type { Offer } from '../../../../core/offer'
import type { Placement } from '../../data/rolls'
import type { CommandOf, Use } from '../commands'

// This file imports only types, so that a phone can load it without loading the rules.

/** An offer with what the user has entered in place of its command's defaults. */
export const filledIn = <Command>(
  offer: Offer<Command>,
  entered: NoInfer<Partial<Command>>,
): Offer<Command> => ({
  ...offer,
  command: { ...offer.command, ...entered },
})

/** A go with the details that were entered, leaving out any that its use does not have. */
export function withUse(
  command: CommandOf<'go'>,
  details: { dice?: number[]; on?: Placement; riders?: string[] },
): CommandOf<'go'> {
  const own = Object.entries(details).filter(([key]) => key in command.use)
  return { ...command, use: { ...command.use, ...Object.fromEntries(own) } as Use }
}
