import { offer, type Offer } from '../../../../core/offer'
import { upheld, type Objection } from '../../../../core/outcome'
import type { Command, CommandOf } from '../commands'
import { whyNotNow } from '../rules/evenings'
import { whyNotTheseIds } from '../rules/named-ids'
import type { Journey } from '../state'

/** An offer with the objection that `play` would give: first the common checks, then the rule's own. */
export function offerIn<Type extends Command['type']>(
  state: Journey,
  label: string,
  command: CommandOf<Type> & { type: Type },
  ...objections: (Objection | false)[]
): Offer<CommandOf<Type>> {
  const common = whyNotNow(state, command) ?? whyNotTheseIds(state, command)
  return offer(label, command, upheld({ override: false }, common, ...objections))
}
