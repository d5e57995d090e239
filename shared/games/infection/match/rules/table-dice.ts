import type { DieRef } from '../commands'
import { gainsAdvantage } from './fight/advantage'
import { rolledWell } from './fight/results'
import { nameOf } from '../lookups'
import { passes, testedStat } from './road/nfa-tests'
import { isInFight, type InFight, type Journey } from '../state'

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

function testDice(state: Journey): TableDie[] {
  const attempts = [
    { type: 'test', attempt: state.test?.first },
    { type: 'avert', attempt: state.test?.avert },
  ] as const
  return attempts.flatMap(({ type, attempt }) => {
    if (!attempt) return []
    return {
      ref: { type },
      owner: nameOf(state, attempt.who),
      purpose: testedStat(state).toUpperCase(),
      value: attempt.die,
      sides: 10,
      success: passes(state, attempt),
    }
  })
}

/** They are picked up once the first go is under way. */
function advantageDice(state: InFight): TableDie[] {
  const { advantage, goes } = state.fight
  if (!advantage || goes.length) return []
  return advantage.map((roll) => ({
    ref: { type: 'advantage', id: roll.id },
    owner: nameOf(state, roll.id),
    purpose: 'Advantage',
    value: roll.die,
    sides: 10,
    success: gainsAdvantage(state, roll),
  }))
}

function roundDice(state: InFight): TableDie[] {
  return state.fight.goes.flatMap((go) => {
    if (go.die === null) return []
    return {
      ref: { type: 'round', id: go.id },
      owner: nameOf(state, go.id),
      purpose: go.stat?.toUpperCase() ?? 'HA',
      value: go.die,
      sides: 10,
      success: rolledWell(state, go),
    }
  })
}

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

const keyOf = (ref: DieRef) => [ref.type, 'id' in ref && ref.id, 'index' in ref && ref.index].join()

export const isSameDie = (one: DieRef, other: DieRef): boolean => keyOf(one) === keyOf(other)
