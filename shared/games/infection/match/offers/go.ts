import { isAllowed } from '../../../../core/offer'
import { listed } from '../../../../core/words'
import { RANGE_NAMES, RANGES } from '../../data/weapons'
import { isDirected } from '../../director/state'
import type { Rulings } from '../../rulings'
import { advisedUse } from '../advice'
import { fighterOf, nameOf, survivorOf, targetName } from '../lookups'
import { blowsOf, doomedBy, summons } from '../rules/fight/blows'
import { cancellable, whyNotCancel } from '../rules/fight/cancelling'
import { goesToCome } from '../rules/fight/order'
import { hasSuccess, rollOf } from '../rules/fight/results'
import { searchOf, whyIdle } from '../rules/fight/steps'
import type { Go, InFight } from '../state'
import { withPronoun } from '../words/phrases'
import { attackOffers, goOffer } from './attack'
import { painkillersOffer } from './kit'
import { bestFirst, nfaOffers } from './nfa'
import { offerIn } from './offer-in'
import { revelationOffer, shieldOffers } from './revelation'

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
  const advice = advisedUse(state, fighterOf(state.fight, go.id), rulings)
  const places = RANGES.map((range) => {
    const at = { ...here, range }
    const label = `${range === here.range ? 'Stay at' : 'To'} ${RANGE_NAMES[range]}`
    return {
      range,
      label,
      attacks: attackOffers(at),
      uses: bestFirst(at, nfaOffers(at), advice.use.type),
    }
  })
  const fa = places.filter(({ attacks }) => attacks.length)
  const isHindered = go.stat === 'fa' && !whyIdle(state, go) && fa.length < 2
  const hindrance = fa.length
    ? 'The Horde’s roll was better, so there is no move.'
    : `No weapon works at ${RANGE_NAMES[here.range]}.`
  const painkillers = painkillersOffer(state, go.id, rulings)
  return {
    type: 'survivor' as const,
    round: state.fight.round,
    who: go.id,
    range: here.range,
    /** Where an NFA success moves to, unless the player says otherwise. */
    advisedRange: advice.range,
    fa,
    nfa: places.filter(({ uses }) => uses.length),
    /** Why an FA success gives less than an attack and a move, if it does. */
    hindrance: isHindered ? hindrance : '',
    /** The answer to a search that has been asked for. The step fills in any find. */
    answer:
      searchesAt &&
      goOffer({ ...here, range: searchesAt }, 'Finds nothing', { type: 'search', found: null }),
    painkillers,
    cancel: goOffer(here, 'Void all later successes', { type: 'cancel' }),
    /** The successes that a cancel would void, in their order: "the Horde (4) and Bo (2)". */
    toCome: listed(
      goesToCome(state, rulings)
        .filter((other) => other.id !== go.id && hasSuccess(state, other))
        .map((other) => `${targetName(state, other.id)} (${rollOf(state, other)})`),
    ),
    pass: goOffer(here, isAllowed(painkillers) ? 'Keep them for later' : 'Carry on', {
      type: 'pass',
    }),
  }
}
export type GoOffers = ReturnType<typeof goOffers>

/** "Gus loses a success" */
function lossesOf(names: string[]): string {
  if (names.length > 2) return `${names.length} Survivors lose their successes`
  return `${listed(names)} ${names.length > 1 ? 'lose their successes' : 'loses a success'}`
}

/** What could still save a Survivor who is about to die. */
const waysOut = (state: InFight, id: string, rulings: Rulings) => ({
  id,
  mayTell: isAllowed(revelationOffer(state, id)),
  mayBeShielded: shieldOffers(state, id, rulings).some(isAllowed),
  /** Abandoning it would give a Revelation slot. */
  hasGoal: survivorOf(state, id).goals.some(({ status }) => status === 'open'),
})

/** The go of the Horde or of a Special. */
export function infectedGoOffers(state: InFight, go: Go, rulings: Rulings) {
  const command = { type: 'infected-go', round: state.fight.round, id: go.id } as const
  const blows = blowsOf(state, go, rulings).filter(({ effect }) => effect !== 'none')
  const doomed = doomedBy(state, go, rulings)
  const voided = cancellable(state, go, rulings).map(({ id }) => nameOf(state, id))
  const proposal = summons(state.fight, go.id) ? 'calls for more' : 'attacks'
  const attacks = isDirected(state) ? withPronoun(nameOf(state, go.id), proposal) : 'Attack'
  return {
    type: 'infected' as const,
    attack: offerIn(state, doomed.length ? 'Let it land' : attacks, { ...command, cancel: false }),
    cancel: offerIn(
      state,
      `Cancel instead: ${lossesOf(voided)}`,
      { ...command, cancel: true },
      whyNotCancel(state, go, rulings),
    ),
    /** Those whom the attack would touch, and those whom it would kill. */
    struck: blows.map(({ on }) => on),
    doomed,
    waysOut: doomed.map((id) => waysOut(state, id, rulings)),
  }
}
export type InfectedGoOffers = ReturnType<typeof infectedGoOffers>
