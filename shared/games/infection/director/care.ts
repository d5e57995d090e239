import { isAllowed, offer } from '../../../core/offer'
import { nameOf, survivorOf, together } from '../match/lookups'
import { painkillersOffer } from '../match/offers/kit'
import { testOffers } from '../match/offers/road'
import { needsPainkillers } from '../match/rules/kit'
import type { Journey } from '../match/state'
import { healthWord, type Rulings } from '../rulings'
import { movesOf } from './direct'
import { isDirected } from './state'
import { bestOf } from './tactics'

/** After a stage's main Fight, medicine would be wasted on wounds that a Safe House is about to heal. */
const isRestNext = (state: Journey, rulings: Rulings): boolean =>
  isDirected(state) && state.director.hasPeaked && rulings['safe-house-rest'] !== 'one'

/** The wounded are seen to between events, when there is nothing else to settle. */
const isLull = (state: Journey, rulings: Rulings): boolean =>
  movesOf(state, rulings)[0]?.name === 'go-on'

/** Each First Aid roll that would help: the worst hurt first, and for them the likeliest medic. */
export function treatments(state: Journey, rulings: Rulings) {
  const hitsOf = (id: string) => survivorOf(state, id).hits
  return (isRestNext(state, rulings) ? [] : testOffers(state, 'nfa', null))
    .filter(isAllowed)
    .flatMap(({ label, command, chance, patients }) =>
      patients.map(({ value: to }) => ({
        ...offer(`${label} gives ${nameOf(state, to)} First Aid`, { ...command, to }),
        chance,
      })),
    )
    .sort((a, b) => hitsOf(b.command.to) - hitsOf(a.command.to) || b.chance - a.chance)
    .map((one, index) => ({ ...one, isAdvised: !index && isLull(state, rulings) }))
}

/** Painkillers for the worst hurt of those who have some, between Fights. */
export function advisedPainkillers(state: Journey, rulings: Rulings) {
  if (state.fight || isRestNext(state, rulings)) return null
  const taker = bestOf(together(state).filter(needsPainkillers), ({ hits }) => hits)
  const taking = taker && painkillersOffer(state, taker.id, rulings)
  return taking ? { ...taking, label: `${taker.label} takes Painkillers` } : null
}

/** Tells a wounded group what medicine would do for it, before it goes on. */
export function careLine(state: Journey, rulings: Rulings): string {
  if (state.fight || !isLull(state, rulings)) return ''
  const treatment = treatments(state, rulings)[0]?.command
  const patient = treatment?.to ?? advisedPainkillers(state, rulings)?.command.who
  if (!patient) return ''
  const { label, hits } = survivorOf(state, patient)
  const cure = treatment
    ? `First Aid from ${nameOf(state, treatment.who)} heals all but Bruised, and uses up the kit. A failure still heals, but gives the Infected a token.`
    : 'Their Painkillers would untick a box.'
  return `${label} is ${healthWord(hits, rulings)}. ${cure}`
}
