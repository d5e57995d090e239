import type { DieRef } from '../commands'
import { nameOf } from '../lookups'
import { isInFight, type InFight, type Journey } from '../state'
import { gainsAdvantage } from './fight/advantage'
import { rolledWell } from './fight/results'
import { passes, testedStat } from './road/nfa-tests'

export interface TableDie {
  ref: DieRef
  owner: string
  /** "Advantage", "FA", "kills" */
  purpose: string
  value: number
  sides: number
  /** Null for a kill die, which neither succeeds nor fails. */
  success: boolean | null
}

const d10 = (ref: DieRef, owner: string, purpose: string, value: number, success: boolean) =>
  ({ ref, owner, purpose, value, sides: 10, success }) satisfies TableDie

function testDice(state: Journey): TableDie[] {
  const stat = testedStat(state).toUpperCase()
  return (['test', 'avert'] as const).flatMap((type) => {
    const roll = type === 'test' ? state.test?.first : state.test?.avert
    return roll ? d10({ type }, nameOf(state, roll.who), stat, roll.die, passes(state, roll)) : []
  })
}

/** The Advantage dice can be re-rolled only until the first go is under way. */
function advantageDice(state: InFight): TableDie[] {
  const { advantage, goes } = state.fight
  if (!advantage || goes.length) return []
  return advantage.map((roll) => {
    const ref = { type: 'advantage', id: roll.id } as const
    return d10(ref, nameOf(state, roll.id), 'Advantage', roll.die, gainsAdvantage(state, roll))
  })
}

const roundDice = (state: InFight): TableDie[] =>
  state.fight.goes.flatMap((go) => {
    const { id, die } = go
    const stat = go.stat?.toUpperCase() ?? 'HA'
    return die
      ? d10({ type: 'round', id }, nameOf(state, id), stat, die, rolledWell(state, go))
      : []
  })

function killDice(state: Journey): TableDie[] {
  return state.killDice.map(({ who, sides, die }, index) => ({
    ref: { type: 'kill', index },
    owner: nameOf(state, who),
    purpose: 'kills',
    value: die,
    sides,
    success: null,
  }))
}

/** Every die that still lies on the table. */
export function diceOnTable(state: Journey): TableDie[] {
  const fightDice = isInFight(state) ? [...advantageDice(state), ...roundDice(state)] : []
  return [...testDice(state), ...fightDice, ...killDice(state)]
}
