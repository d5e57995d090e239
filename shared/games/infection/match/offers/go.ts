import { listed } from '../../../../core/words'
import { RANGE_NAMES, RANGES } from '../../data/weapons'
import type { Rulings } from '../../rulings'
import { fighterOf, nameOf, standing, targetName } from '../lookups'
import { blowsOf, doomedBy } from '../rules/fight/blows'
import { cancellable, whyNotCancel } from '../rules/fight/cancelling'
import { goesToCome } from '../rules/fight/order'
import { hasSuccess, rollOf } from '../rules/fight/results'
import { searchOf, whyIdle } from '../rules/fight/steps'
import type { Go, InFight } from '../state'
import { attackOffers, goOffer } from './attack'
import { painkillersOffer } from './kit'
import { nfaOffers } from './nfa'
import { offerIn } from './offer-in'

/** A Survivor's go. `fa` and `nfa` list each range that it may end at, with what can then be done. */
export function goOffers(state: InFight, go: Go, rulings: Rulings, asks: boolean) {
  const searchesAt = searchOf(state, go)
  const here = {
    state,
    rulings,
    go,
    asks: asks && !searchesAt,
    range: fighterOf(state.fight, go.id).range,
  }
  const places = RANGES.map((range) => {
    const at = { ...here, range }
    const label = `${range === here.range ? 'Stay at' : 'To'} ${RANGE_NAMES[range]}`
    return { range, label, attacks: attackOffers(at), uses: nfaOffers(at) }
  })
  const fa = places.filter(({ attacks }) => attacks.length)
  const isHindered = go.stat === 'fa' && !whyIdle(state, go) && fa.length < 2
  const hindrance = fa.length
    ? 'The Horde’s roll was better, so there is no move.'
    : `No weapon works at ${RANGE_NAMES[here.range]}.`
  return {
    type: 'survivor' as const,
    round: state.fight.round,
    who: go.id,
    range: here.range,
    fa,
    nfa: places.filter(({ uses }) => uses.length),
    /** Why an FA success gives less than an attack and a move, if it does. */
    hindrance: isHindered ? hindrance : '',
    /** The answer to a search that has been asked for. The step fills in any find. */
    answer:
      searchesAt &&
      goOffer({ ...here, range: searchesAt }, 'Finds nothing', { type: 'search', found: null }),
    painkillers: painkillersOffer(state, go.id, rulings),
    cancel: goOffer(here, 'Void all later successes', { type: 'cancel' }),
    /** The successes that a cancel would void, in their order: "the Horde (4) and Bo (2)". */
    toCome: listed(
      goesToCome(state, rulings)
        .filter((other) => other.id !== go.id && hasSuccess(state, other))
        .map((other) => `${targetName(state, other.id)} (${rollOf(state, other)})`),
    ),
    pass: goOffer(here, 'Carry on', { type: 'pass' }),
  }
}
export type GoOffers = ReturnType<typeof goOffers>

/** The go of the Horde or of a Special. */
export function infectedGoOffers(state: InFight, go: Go, rulings: Rulings) {
  const command = { type: 'infected-go', round: state.fight.round, id: go.id } as const
  const blows = blowsOf(state, go, rulings).filter(({ effect }) => effect !== 'none')
  const doomed = doomedBy(state, go, rulings)
  const voided = cancellable(state, go, rulings).map(({ id }) => nameOf(state, id))
  const losses = voided.length > 2 ? `${voided.length} successes` : listed(voided)
  return {
    type: 'infected' as const,
    attack: offerIn(state, doomed.length ? 'Let it land' : 'Attack', { ...command, cancel: false }),
    cancel: offerIn(
      state,
      `Cancel instead, voiding ${losses}`,
      { ...command, cancel: true },
      whyNotCancel(state, go, rulings),
    ),
    /** Those whom the attack would touch, and those whom it would kill. */
    struck: blows.map(({ on }) => on),
    doomed,
    /** Whether a companion is there to take a hit for one of the doomed. */
    hasCompanion:
      standing(state).filter(({ heldBy, id }) => !heldBy || doomed.includes(id)).length > 1,
  }
}
export type InfectedGoOffers = ReturnType<typeof infectedGoOffers>
