import { isAllowed } from '../../../../core/offer'
import { plural } from '../../../../core/words'
import type { StatName } from '../../data/rolls'
import type { Rulings } from '../../rulings'
import type { Nudge } from '../commands'
import { hereTonight, living, stageOf } from '../lookups'
import { oddsOf } from '../rules/checks'
import { whyNotCommit, whyNotStartFight } from '../rules/fight/fights'
import { isOneFromDeath } from '../rules/health'
import {
  failedFirstAid,
  failedTest,
  nudged,
  roadCheck,
  whyNotAvert,
  whyNotCarryOn,
  whyNotTreat,
} from '../rules/road/nfa-tests'
import { isLastStage, whyNotArrive, whyNotSetOut, whyNotTheseArrivals } from '../rules/road/travel'
import type { Journey } from '../state'
import { offerIn } from './offer-in'

/** The Fight that a failed attempt to avert has brought on, if there is one. */
function dueFightOffer(state: Journey) {
  if (!whyNotCarryOn(state) || !living(state).length) return null
  const tokens = state.test?.tokens ?? 0
  const command = { type: 'start-fight' as const, tokens, specials: [], equipment: [] }
  const label = `Fight, with ${plural(tokens, 'token')}`
  return offerIn(
    state,
    label,
    command,
    whyNotStartFight(state, command),
    whyNotCommit(state, tokens),
  )
}

/** The Infected player's say on whether a failed First Aid roll heals. */
function firstAidOffers(state: Journey) {
  const test = failedFirstAid(state)
  if (!test) return []
  const label = test.isDenied ? 'Let the First Aid heal' : 'Rule that the First Aid fails'
  return [offerIn(state, label, { type: 'deny-first-aid', isDenied: !test.isDenied })]
}

/** What the group may do between Fights. An offer that makes no sense now is null. */
export function roadOffers(state: Journey) {
  const { stage, resting } = state
  const { name } = stageOf(state)
  const isolated = living(state).filter((one) => one.isolated)
  const isOnTheWay = !resting && !whyNotArrive(state)
  const arrival = (label: string, onward: string | null) =>
    offerIn(state, label, { type: 'arrive', stage, onward }, whyNotTheseArrivals(state))
  return {
    dueFight: dueFightOffer(state),
    setOut:
      resting && !whyNotSetOut(state)
        ? offerIn(state, `Set out for ${name}`, { type: 'set-out', stage })
        : null,
    /** It has an objection until the step says which of the isolated made it. */
    arrive: isOnTheWay ? arrival(`Reach ${name}`, null) : null,
    /** The step fills in `onward` with an id for the new stage. */
    stopShort:
      isOnTheWay && isLastStage(state) ? arrival('Stop at a Safe House first', 'new') : null,
    end: offerIn(state, 'End the journey', { type: 'end-journey' }),
    others: [
      ...firstAidOffers(state),
      ...isolated.map(({ id, label }) =>
        offerIn(state, `Reunite ${label}`, { type: 'reunite', who: id }),
      ),
    ],
  }
}

/** Each Survivor's test, with those whom it could give First Aid. The step fills in the die. */
export function testOffers(state: Journey, stat: StatName, nudge: Nudge | null, purpose = '') {
  const party = hereTonight(state)
  return party.map((medic) => {
    const command = { type: 'test', who: medic.id, die: 1, nudge, to: null, stat, purpose } as const
    const patients = party.filter(
      (one) => stat === 'nfa' && !state.fight && !whyNotTreat(medic, one),
    )
    return {
      ...offerIn(state, medic.label, command, whyNotCarryOn(state)),
      chance: oddsOf(roadCheck(medic, stat, nudged(nudge)), null).succeed,
      patients: patients.map(({ id, label }) => ({ value: id, label: `First Aid on ${label}` })),
    }
  })
}

/** The companions who may try to avert the last failure. The step fills in the die. */
export function avertOffers(state: Journey, nudge: Nudge | null) {
  const test = failedTest(state)
  if (!test) return []
  return hereTonight(state)
    .map((one) => {
      const command = { type: 'avert', who: one.id, die: 1, nudge } as const
      return {
        ...offerIn(state, one.label, command, whyNotAvert(state, test, one.id)),
        chance: oddsOf(roadCheck(one, 'nfa', nudged(nudge)), null).succeed,
      }
    })
    .filter(isAllowed)
}

/** A hit from the story, on each Survivor. */
export const hitOffers = (state: Journey, by: string, rulings: Rulings) =>
  hereTonight(state).map((one) => ({
    ...offerIn(state, one.label, { type: 'take-hit', who: one.id, by }),
    isFatal: isOneFromDeath(one, rulings),
  }))
