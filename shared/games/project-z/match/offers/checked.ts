import { offer, type Offer } from '../../../../core/offer'
import type { Objection } from '../../../../core/outcome'
import type { Fight } from '../state'

/** An offer whose objection comes from the same check that would refuse its command. */
export const checked = <One>(
  fight: Fight,
  whyNot: (fight: Fight, command: One) => Objection,
  label: string,
  command: NoInfer<One>,
): Offer<One> => offer(label, command, whyNot(fight, command))
