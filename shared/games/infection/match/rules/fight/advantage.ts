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
import { listed } from '../../../../../core/words'
import { RANGE_NAMES, type Range } from '../../../data/weapons'
import { isDirected } from '../../../director/state'
import { HORDE } from '../../../roster/sheet'
import type { CommandOf, Context } from '../../commands'
import { nameOf, standing, targetName } from '../../lookups'
import type { AdvantageRoll, Fight, InFight } from '../../state'
import { succeeds } from '../checks'
import { comingModifiers, spendModifiers, statCheck } from './results'
import { newGo } from './rounds'

export interface Advantage {
  outcome: 'survivors-ambush' | 'infected-ambush' | 'sets-range' | 'far'
  /** Who shares the highest success, Survivors first. */
  by: string[]
}

const advantageCheck = (state: InFight, { id, modifiers }: AdvantageRoll) =>
  statCheck(state, { id, stat: 'nfa', modifiers })

export const gainsAdvantage = (state: InFight, roll: AdvantageRoll): boolean =>
  succeeds(roll.die, advantageCheck(state, roll))

/**
 * A side ambushes if it all succeeds and the other all fails. The highest success sets the range.
 */
export function advantageOf(state: InFight): Advantage {
  const rolls = state.fight.advantage ?? []
  const survivors = rolls.filter(({ id }) => id !== HORDE)
  const good = survivors.filter((roll) => gainsAdvantage(state, roll))
  const infected = rolls.filter((roll) => roll.id === HORDE && gainsAdvantage(state, roll))
  const successes = [...good, ...infected]
  const heightOf = (roll: AdvantageRoll) => roll.die + advantageCheck(state, roll).shift
  const best = Math.max(...successes.map(heightOf))
  const by = successes.filter((roll) => heightOf(roll) === best).map(({ id }) => id)
  if (!successes.length) return { outcome: 'far', by }
  if (!good.length) return { outcome: 'infected-ambush', by }
  const isAmbush = !infected.length && good.length === survivors.length
  return { outcome: isAmbush ? 'survivors-ambush' : 'sets-range', by }
}

export function describeAdvantage(state: InFight): string {
  const { outcome, by: best } = advantageOf(state)
  if (outcome === 'far') return 'Nobody succeeds, so the range is Far'
  if (outcome === 'infected-ambush') return 'The Infected ambush, and set the range'
  // Safehouse does not argue, so a Survivor who ties with the Horde has the say.
  const by = isDirected(state) && best.length > 1 ? best.filter((id) => id !== HORDE) : best
  const who =
    by.length > 1
      ? `${listed(by.map((id) => targetName(state, id)))} tie: talk or roll off to set the range`
      : `${nameOf(state, by[0] ?? null)} sets the range`
  return outcome === 'survivors-ambush' ? `The Survivors ambush. ${who}` : who
}

function place({ fight }: InFight, range: Range): void {
  fight.startRange = range
  for (const fighter of fight.fighters) fighter.range = range
}

/** Applies the Advantage dice, also after a re-roll. With no success the range is Far at once. */
export function settleAdvantage(state: InFight): string {
  state.fight.startRange = null
  state.fight.ambush = null
  if (advantageOf(state).outcome === 'far') place(state, 'far')
  return describeAdvantage(state)
}

export const whyNotTestForAdvantage = (rolls: readonly { id: string }[]): Objection =>
  rolls.some(({ id }) => id !== HORDE)
    ? null
    : refuse('Test for Advantage (house)', 'At least one Survivor must roll NFA.')

/** The Test for Advantage: any Survivor may roll NFA, and the Infected roll HA. */
export function testForAdvantage(
  state: InFight,
  { rolls }: CommandOf<'advantage'>,
  context: Context,
): Outcome {
  const { fight } = state
  if (fight.advantage || fight.startRange) return stale()
  if (rolls.some(({ id }) => id !== HORDE && !byId(standing(state), id))) {
    return impossible('Only those in the Fight can test for Advantage.')
  }
  if (!byId(rolls, HORDE)) return impossible('The Infected must roll HA.')
  const refusal = upheld(context, whyNotTestForAdvantage(rolls))
  if (refusal) return refusal
  fight.advantage = rolls.map((roll) => ({
    ...roll,
    modifiers: comingModifiers(fight, roll.id).map((modifier) => ({ ...modifier })),
  }))
  delete fight.declared
  spendModifiers(fight, rolls)
  return done(`Test for Advantage. ${settleAdvantage(state)}`)
}

const whyNotSetRange = ({ advantage }: Fight): Objection =>
  advantage ? null : refuse('Test for Advantage', 'Roll for Advantage to see who sets the range.')

/** Everyone starts at the chosen range, and any ambushers have a free go. */
export function setRange(
  state: InFight,
  { range }: CommandOf<'set-range'>,
  context: Context,
): Outcome {
  const { fight } = state
  if (fight.startRange) return stale()
  const refusal = upheld(context, whyNotSetRange(fight))
  if (refusal) return refusal
  place(state, range)
  const { outcome } = advantageOf(state)
  if (outcome === 'survivors-ambush' || outcome === 'infected-ambush') {
    const side = outcome === 'survivors-ambush' ? 'survivors' : 'infected'
    const ambushers = side === 'survivors' ? standing(state).map(({ id }) => id) : [HORDE]
    if (context.rulings['free-go'] === 'rolled') fight.ambush = side
    else fight.goes = ambushers.map(newGo)
  }
  return done(`The Fight begins at ${RANGE_NAMES[range]}`)
}
