import { isAllowed, type Offer } from '../../../../core/offer'
import type { Objection } from '../../../../core/outcome'
import { RANGE_NAMES, type Range } from '../../data/weapons'
import type { Rulings } from '../../rulings'
import type { CommandOf, Use } from '../commands'
import { fighterOf, foesOf, nameOf, targetName } from '../lookups'
import { readyWeapons, whyNotTarget } from '../rules/fight/attacks'
import { whyNotGo } from '../rules/fight/goes'
import type { Go, InFight } from '../state'
import { offerIn } from './offer-in'

export type GoOffer = Offer<CommandOf<'go'>>

/** A go that ends at `range`, which is a move unless the Survivor is there already. */
export interface GoAt {
  state: InFight
  rulings: Rulings
  go: Go
  range: Range
  /** Whoever takes the go is not the Infected player, so a search must ask what is found. */
  asks?: boolean
}

export function goOffer(
  { state, rulings, go, range }: GoAt,
  label: string,
  use: Use,
  ...objections: (Objection | false)[]
): GoOffer {
  const moveTo = range === fighterOf(state.fight, go.id).range ? null : range
  const command = { type: 'go', round: state.fight.round, who: go.id, moveTo, use } as const
  return offerIn(state, label, command, whyNotGo(state, go, command, rulings), ...objections)
}

/** One weapon against one target. The step fills in the kill dice. */
export function attackOffer(
  at: GoAt,
  use: Extract<Use, { target: string }>,
  weapon: { id: string; name: string; rating: string; range: Range },
  objection: Objection,
) {
  const label = `Attack ${targetName(at.state, use.target)} from ${RANGE_NAMES[weapon.range]}`
  return {
    ...goOffer(at, label, use, objection),
    weapon: { value: weapon.id, label: `${weapon.name} · ${weapon.rating}` },
    target: { value: use.target, label: nameOf(at.state, use.target) },
    rating: weapon.rating,
  }
}
export type AttackOffer = ReturnType<typeof attackOffer>

/** Every attack that an FA success allows, the best weapon first. Any move comes after it. */
export function attackOffers(at: GoAt): AttackOffer[] {
  const { state, go } = at
  const { range } = fighterOf(state.fight, go.id)
  return readyWeapons(state, go.id)
    .flatMap(({ id, card }) =>
      foesOf(state.fight).map((target) =>
        attackOffer(
          at,
          { type: 'attack', weaponId: id, target, dice: [] },
          { id, name: card.name, rating: card[range], range },
          whyNotTarget(state, go, target),
        ),
      ),
    )
    .filter(isAllowed)
}
