import { byId } from '../../../../../core/by-id'
import {
  done,
  impossible,
  refuse,
  stale,
  upheld,
  type Objection,
  type Outcome,
} from '../../../../../core/outcome'
import { plural } from '../../../../../core/words'
import { type Modifier, type StatName } from '../../../data/rolls'
import type { Rulings } from '../../../rulings'
import type { CommandOf, Context, Nudge } from '../../commands'
import { nameOf, survivorOf } from '../../lookups'
import type { Journey, NfaTest, Survivor } from '../../state'
import { checkOf, succeeds, type Check } from '../checks'
import { healTo, setHits } from '../health'
import { giveFirstAid, whyNotGiveFirstAid } from '../kit'
import { whyNotTogether } from '../named-ids'

export const nudged = (nudge: Nudge | null): Modifier[] =>
  nudge ? [{ ...nudge, stat: null, label: 'The story' }] : []

export const roadCheck = (survivor: Survivor, stat: StatName, modifiers: Modifier[]): Check =>
  checkOf({ label: stat.toUpperCase(), value: survivor[stat], source: 'printed' }, modifiers)

/** The stat that the test on the table was rolled against. */
export const testedStat = ({ test }: Journey): StatName => test?.stat ?? 'nfa'

export const passes = (state: Journey, { who, die, modifiers }: NfaTest['first']): boolean =>
  succeeds(die, roadCheck(survivorOf(state, who), testedStat(state), modifiers))

export function testOutcome(
  state: Journey,
): 'passed' | 'missed' | 'failed' | 'averted' | 'fight' | null {
  const { test } = state
  if (!test) return null
  if (passes(state, test.first)) return 'passed'
  if (test.stat === 'fa' || state.fight) return 'missed'
  if (!test.avert) return 'failed'
  return passes(state, test.avert) ? 'averted' : 'fight'
}

/** "NFA test: force the shutter" */
export const testTitle = ({ stat = 'nfa', purpose }: NfaTest): string =>
  `${stat.toUpperCase()} test${purpose ? `: ${purpose}` : ''}`

export function describeTest(state: Journey, { first, avert }: NfaTest): string {
  const name = nameOf(state, first.who)
  const helper = nameOf(state, avert?.who ?? null)
  const outcome = testOutcome(state)
  if (outcome === 'passed') return `${name} rolls ${first.die} and succeeds`
  if (outcome === 'missed')
    return `${name} rolls ${first.die} and ${testedStat(state) === 'fa' ? 'misses' : 'fails'}`
  if (!avert) return `${name} rolls ${first.die} and fails: a token for the Infected`
  if (outcome === 'averted') return `${helper} rolls ${avert.die} and averts it: no token`
  return `${helper} rolls ${avert.die} and fails too: two tokens, and a Fight starts at once`
}

/** First Aid on the road heals even on a failure, unless the Infected player says that it did not. */
function settleFirstAid(state: Journey, test: NfaTest, rulings: Rulings): string {
  const patient = byId(state.survivors, test.patient)
  if (!patient || patient.death) return ''
  const { hits } = patient
  if (test.isDenied && !passes(state, test.first)) {
    const wounds = { hits: hits + (test.healed ?? 0), by: 'Their wounds' }
    test.healed = 0
    return `. First Aid does not help ${setHits(state, patient, wounds, rulings)}`
  }
  if (test.healed) return ''
  const medic = survivorOf(state, test.first.who)
  // The kit was spent when the healing was first given.
  const healed =
    test.healed === undefined
      ? giveFirstAid(state, medic, patient, rulings)
      : `gives First Aid to ${healTo(state, patient, 1, rulings)}`
  test.healed = hits - patient.hits
  return `. ${medic.label} ${healed}`
}

/** Updates the pool and any patient to match the dice. It runs again after each re-roll. */
export function settleTest(state: Journey, test: NfaTest, rulings: Rulings): string {
  const outcome = testOutcome(state)
  const tokens = outcome === 'fight' ? 2 : outcome === 'failed' ? 1 : 0
  state.pool = Math.max(0, state.pool + tokens - test.tokens)
  test.tokens = tokens
  return describeTest(state, test) + settleFirstAid(state, test, rulings)
}

/** Nothing else happens on the road until a Fight that is due has started. */
export const whyNotCarryOn = (state: Journey): Objection =>
  testOutcome(state) === 'fight'
    ? refuse('Averting a failure', 'The attempt failed, so a Fight starts at once. Start it first.')
    : null

export const whyNotTreat = (medic: Survivor, patient: Survivor): Objection =>
  whyNotGiveFirstAid(medic, patient) ?? whyNotTogether(medic) ?? whyNotTogether(patient)

/** A test that the story asks for. Only a failed NFA roll outside a Fight gives a token. */
export function testNfa(
  state: Journey,
  { who, die, nudge, to, stat = 'nfa', purpose }: CommandOf<'test'>,
  context: Context,
): Outcome {
  const refusal = upheld(
    context,
    whyNotCarryOn(state),
    to !== null && !!state.fight && impossible('In a Fight, First Aid takes a go.'),
    to !== null && stat === 'fa' && impossible('First Aid takes an NFA roll.'),
    to !== null && whyNotTreat(survivorOf(state, who), survivorOf(state, to)),
  )
  if (refusal) return refusal
  state.test = {
    first: { who, die, modifiers: nudged(nudge) },
    avert: null,
    patient: to,
    tokens: 0,
    ...(stat === 'fa' && { stat }),
    ...(purpose && { purpose }),
  }
  return done(`${testTitle(state.test)}. ${settleTest(state, state.test, context.rulings)}`)
}

/** The test whose failure can still be averted. */
export const failedTest = (state: Journey): NfaTest | null =>
  testOutcome(state) === 'failed' ? state.test : null

export function whyNotAvert(state: Journey, test: NfaTest, who: string): Objection {
  const failed = survivorOf(state, test.first.who)
  if (who === failed.id) return refuse('Averting a failure', 'Only a companion may try.')
  if (failed.death) {
    return refuse('Averting a failure', `${failed.label} is dead, so it is too late.`)
  }
  return whyNotTogether(failed)
}

/** A companion's success takes the token back. Their failure makes it two, and starts a Fight. */
export function avert(
  state: Journey,
  { who, die, nudge }: CommandOf<'avert'>,
  context: Context,
): Outcome {
  const test = failedTest(state)
  if (!test) return stale()
  const refusal = upheld(context, whyNotAvert(state, test, who))
  if (refusal) return refusal
  test.avert = { who, die, modifiers: nudged(nudge) }
  return done(settleTest(state, test, context.rulings))
}

/** Noise or light gives the Infected a token. */
export function makeNoise(state: Journey): Outcome {
  state.pool += 1
  return done(`Noise or light draws the Horde: the pool has ${plural(state.pool, 'token')}`)
}

/** The failed First Aid on the table, which the Infected player may allow or deny. */
export const failedFirstAid = (state: Journey): NfaTest | null =>
  state.test?.patient && !passes(state, state.test.first) ? state.test : null

export function denyFirstAid(
  state: Journey,
  { isDenied }: CommandOf<'deny-first-aid'>,
  { rulings }: Context,
): Outcome {
  const test = failedFirstAid(state)
  if (!test || !!test.isDenied === isDenied) return stale()
  test.isDenied = isDenied
  return done(`The Infected player rules on the failed roll${settleFirstAid(state, test, rulings)}`)
}
