import { byId } from '../../../../core/by-id'
import { isEqual } from '../../../../core/is-equal'
import {
  corrected,
  done,
  impossible,
  refuse,
  upheld,
  type Objection,
  type Outcome,
} from '../../../../core/outcome'
import { HORDE } from '../../roster/sheet'
import type { Rulings } from '../../rulings'
import type { CommandOf, Context, DieRef } from '../commands'
import { isInfected, nameOf, survivorOf } from '../lookups'
import { isInFight, type Go, type InFight, type Journey, type Survivor } from '../state'
import { settleAdvantage } from './fight/advantage'
import { takeBack } from './fight/blows'
import { rollOf, sharesDie } from './fight/results'
import { settleTest } from './road/nfa-tests'
import { diceOnTable } from './table-dice'

/** Puts a go back among those to come, and takes back what its old die led to. */
function reopen(state: InFight, go: Go, value: number, rulings: Rulings): void {
  const { fight } = state
  Object.assign(go, { die: value, taken: null, wonRollOff: false })
  takeBack(state, go, null, rulings)
  if (fight.cancelledBy === go.id) {
    fight.cancelledBy = null
    for (const other of fight.goes.filter(({ voided }) => voided)) {
      Object.assign(other, { voided: false, taken: null })
    }
  }
  const canceller = byId(fight.goes, fight.cancelledBy)
  go.voided = !!canceller && rollOf(state, go) <= rollOf(state, canceller)
  const horde = byId(fight.goes, HORDE)
  if (horde?.taken && horde.blows.some(({ on }) => on === go.id)) {
    takeBack(state, horde, go.id, rulings)
    horde.taken = null
  }
}

/** Gives a die its new value, and returns the log text for whatever follows from that. */
function turnDie(state: Journey, ref: DieRef, value: number, rulings: Rulings): string {
  if (ref.type === 'round' && isInFight(state)) {
    const { fight } = state
    const shared = fight.goes.filter(({ id }) =>
      sharesDie(fight, [id, ref.id], fight.goes, rulings),
    )
    for (const go of shared) reopen(state, go, value, rulings)
    return ''
  }
  if (ref.type === 'advantage' && isInFight(state)) {
    for (const roll of state.fight.advantage ?? []) if (roll.id === ref.id) roll.die = value
    return settleAdvantage(state)
  }
  const kill = ref.type === 'kill' && state.killDice[ref.index]
  if (kill) {
    for (const tally of [survivorOf(state, kill.who), state.fight ?? state.fights.at(-1)]) {
      if (tally) tally.kills = Math.max(0, tally.kills + value - kill.die)
    }
    kill.die = value
    return ''
  }
  const { test } = state
  const attempt = ref.type === 'test' ? test?.first : test?.avert
  if (!test || !attempt) return ''
  attempt.die = value
  return settleTest(state, test, rulings)
}

export const whyNotSpendReroll = ({ label, rerolls }: Survivor): Objection =>
  rerolls ? null : refuse('Re-rolls', `${label} has none. Achieving a Personal Goal earns one.`)

export function whyNotReroll(state: Journey, ref: DieRef): Objection {
  const { fight } = state
  if (!fight || ref.type !== 'round' || isInfected(fight, ref)) return null
  if (!byId(fight.goes, ref.id)?.taken?.chosen) return null
  const name = nameOf(state, ref.id)
  return refuse('Re-rolls', `${name} has already used that success. Undo the go to change it.`)
}

/** A re-roll may be spent on any die on the table. */
export function reroll(
  state: Journey,
  { who, die: ref, value }: CommandOf<'reroll'>,
  context: Context,
): Outcome {
  const die = diceOnTable(state).find((one) => isEqual(one.ref, ref))
  if (!die) return impossible('That die is no longer on the table.')
  if (value > die.sides) return impossible(`A d${die.sides} cannot show ${value}.`)
  const payer = who ? survivorOf(state, who) : null
  const refusal = upheld(context, payer && whyNotSpendReroll(payer), whyNotReroll(state, ref))
  if (refusal) return refusal
  if (payer) payer.rerolls = Math.max(0, payer.rerolls - 1)
  const sequel = turnDie(state, ref, value, context.rulings)
  const change = `${die.owner}’s ${die.value} becomes ${value}${sequel && `. ${sequel}`}`
  return payer ? done(`${payer.label} spends a re-roll: ${change}`) : corrected(change)
}
