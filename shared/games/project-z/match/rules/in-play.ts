import { impossible, refuse, type Objection } from '../../../../core/outcome'
import { isInPlay, type Profile } from '../lookups'
import type { Fight } from '../state'

function absence(fight: Fight, { fighter, label }: Profile): string | null {
  if (isInPlay(fight, fighter)) return null
  return `${label} ${fighter.health === 'slain' ? 'is Slain' : 'has left the table'}.`
}

/** Only a miniature in play can move, take Loot or have a part in an attack. */
export function whyNotAct(fight: Fight, profile: Profile): Objection {
  const message = absence(fight, profile)
  return message ? impossible(message) : null
}

/** A miniature that is out of play is not harmed or helped. The table may overrule this to catch up. */
export function whyNotAffect(fight: Fight, profile: Profile): Objection {
  const message = absence(fight, profile)
  return message ? refuse('Out of play', message) : null
}
