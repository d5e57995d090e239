import { FIXED_WEAPON_RATING, RANGES, type Range } from '../data/weapons'
import type { Use } from '../match/commands'
import { nameOf } from '../match/lookups'
import { nfaOffers, type SurvivorGoOffers } from '../match/offers/kit'
import type { InFight } from '../match/state'
import type { Rulings } from '../rulings'

const WHAT_IT_DOES: Partial<Record<Use['type'], string>> = {
  'hold-off': 'Ignore the next hit on you, if it comes before your next go.',
  free: 'A companion at your range is held no longer.',
  'first-aid': 'Spend your kit to untick all but Bruised on a companion.',
  'hand-over': 'Give something to a companion at your range.',
  help: 'A companion has +1 on their next go.',
  search: 'If the Infected player says that you find something, they add it at the laptop.',
  improvise: 'Say what you try. It may earn you +1 on your next go.',
}

function usesFrom(state: InFight, who: string, range: Range, rulings: Rulings) {
  return nfaOffers(state, who, range, rulings.modifier).map(({ label, choices, piece }) => ({
    label,
    does: WHAT_IT_DOES[choices[0]?.use.type ?? 'pass'] ?? choices[0]?.label ?? '',
    choices,
    /** The kill dice that it needs, if any. */
    rating: piece?.kind === 'weapon' ? FIXED_WEAPON_RATING : null,
  }))
}

/** A Survivor's go, with every choice spelt out, since a phone has no Fight to look anything up in. */
export function goFor(state: InFight, go: SurvivorGoOffers, rulings: Rulings) {
  const { round, who, range, stats, moves, mayCancel, mayTakePainkillers } = go
  const places = (to: Range[]) => RANGES.filter((one) => one === range || to.includes(one))
  const attack = {
    places: places(moves.fa),
    weapons: go.weapons.map(({ id, card }) => ({ id, name: card.name, rating: card[range] })),
    targets: go.targets.map((value) => ({ value, label: nameOf(state, value) })),
  }
  return {
    round,
    who,
    range,
    mayCancel,
    mayTakePainkillers,
    attack: stats.includes('fa') && go.weapons.length ? attack : null,
    /** What an NFA success can do, from each range that it may end at. */
    others: (stats.includes('nfa') ? places(moves.nfa) : []).map((place) => ({
      place,
      uses: usesFrom(state, who, place, rulings),
    })),
  }
}

export type PhoneGo = ReturnType<typeof goFor>
