import { whyNotTogether } from '../rules/named-ids'
import type { Nudge } from '../commands'
import { living, present, survivorOf } from '../lookups'
import {
  failedFirstAid,
  failedTest,
  nudged,
  roadCheck,
  whyNotAvert,
  whyNotCarryOn,
  whyNotTreat,
} from '../rules/road/nfa-tests'
import { isShortHanded } from '../rules/party'
import { oddsOf, type StatName } from '../rules/checks'
import type { Journey, Survivor } from '../state'
import { isLastStage, whyNotArrive, whyNotSetOut } from '../rules/road/travel'

export interface RoadOffers {
  /** The tokens of a Fight that must start before anything else, if one is due. */
  dueTokens: number | null
  maySetOut: boolean
  mayArrive: boolean
  /** Whether the group may stop at an unplanned Safe House, short of the Rescue point. */
  mayStopShort: boolean
  /** Who may test NFA, and who may try to avert the last failure. */
  testers: string[]
  averters: string[]
  /** Who may be reunited with the group. */
  isolated: string[]
  /** Whether a dead Survivor's player has nobody to play. */
  wantsNewcomer: boolean
  /** Whether a failed First Aid roll heals, which the Infected player may change. Null if there is none. */
  failedAidHeals: boolean | null
}

const idsOf = (survivors: Survivor[]) => survivors.map(({ id }) => id)

export function roadOffers(state: Journey): RoadOffers {
  const alive = living(state)
  const isFightDue = whyNotCarryOn(state) !== null
  const mayArrive = !state.resting && !whyNotArrive(state)
  const test = failedTest(state)
  const aid = failedFirstAid(state)
  const averters = present(state).filter(
    (one) => test && !whyNotTogether(one) && !whyNotAvert(state, test, one.id),
  )
  return {
    dueTokens: isFightDue && alive.length ? (state.test?.tokens ?? 0) : null,
    maySetOut: state.resting && !whyNotSetOut(state),
    mayArrive,
    mayStopShort: mayArrive && isLastStage(state),
    testers: isFightDue ? [] : idsOf(present(state)),
    averters: idsOf(averters),
    isolated: idsOf(alive.filter(({ isolated }) => isolated)),
    wantsNewcomer: isShortHanded(state),
    failedAidHeals: aid && !aid.isDenied,
  }
}

/** A Survivor's chance in a test with this ±1, and those to whom it could give First Aid. */
export function testOffers(
  state: Journey,
  who: string,
  nudge: Nudge | null,
  stat: StatName = 'nfa',
) {
  const medic = survivorOf(state, who)
  return {
    succeed: oddsOf(roadCheck(medic, stat, nudged(nudge)), null).succeed,
    patients: idsOf(
      present(state).filter((patient) => stat === 'nfa' && !whyNotTreat(medic, patient)),
    ),
  }
}
