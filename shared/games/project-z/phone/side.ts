import type { PlayerView } from '../../../core/phone'
import { sideOf } from '../match/lookups'
import type { Fight } from '../match/state'
import type { Rulings } from '../rulings'

/** An attack has too many choices to send ready-made, so a phone works out its offers from the game. */
export interface PhoneSide {
  /** Of the Survival cards it holds only the player's own. */
  fight: Fight
  rulings: Rulings
  /** The player's sides. */
  own: number[]
}

/** The teams take turns within each phase, untracked, so a phone can say only who goes first. */
function turnOf(fight: Fight, own: number[]): Omit<PlayerView, 'side'> {
  const { phase, active, sides } = fight
  if (phase === 'count-up') return { isYourGo: false, prompt: 'Counting up' }
  if (phase === 'upkeep') return { isYourGo: true, prompt: 'Upkeep, for everyone' }
  if (sides.length === own.length) return { isYourGo: true, prompt: 'Your go' }
  if (phase === 'initiative' && active === null)
    return { isYourGo: true, prompt: 'Roll for the initiative' }
  if (active === null) return { isYourGo: false, prompt: 'Go in the order that you rolled' }
  return own.includes(active)
    ? { isYourGo: true, prompt: 'You go first' }
    : { isYourGo: false, prompt: `First to go: ${sideOf(fight, active).name}` }
}

export function viewFor(
  fight: Fight,
  rulings: Rulings,
  playerId: string,
): PlayerView<PhoneSide> | null {
  const own = fight.sides.flatMap((side, id) => (side.playerId === playerId ? id : []))
  if (!own.length) return null
  const sides = fight.sides.map((side, id) => (own.includes(id) ? side : { ...side, survival: [] }))
  return { ...turnOf(fight, own), side: { fight: { ...fight, sides }, rulings, own } }
}
