import { offer, type Offer } from '../../../../core/offer'
import { upheld, type Objection } from '../../../../core/outcome'
import type { Command } from '../commands'
import { whyNotNow } from '../rules/tracking'
import type { Arena } from '../state'

/** An offer with the objection that `play` would give: the match's end first, then the rule's own. */
export function checked<Sent extends Command>(
  state: Arena,
  label: string,
  command: Sent,
  ...objections: (Objection | false)[]
): Offer<Sent> {
  const objection = upheld({ override: false }, whyNotNow(state, command.type), ...objections)
  return offer(label, command, objection)
}

/** The offer is allowed, or the table could overrule its objection. */
export const isPossible = ({ objection }: Offer<Command>): boolean =>
  !objection || objection.kind === 'rule'
