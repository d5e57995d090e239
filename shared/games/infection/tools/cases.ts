import { z } from 'zod'
import { preview } from '../../../core/preview'
import { defaultRulings } from '../../../core/rulings'
import { D10 } from '../data/rolls'
import { blankStage, Stat } from '../data/stage'
import type { Command } from '../match/commands'
import { play } from '../match/play'
import { advantageOf } from '../match/rules/fight/advantage'
import { mayMove } from '../match/rules/fight/goes'
import { inOrder } from '../match/rules/fight/order'
import { stepOf } from '../match/rules/fight/steps'
import { newJourney } from '../match/start'
import { isInFight, type InFight, type Journey } from '../match/state'
import { blankSheet, HORDE } from '../roster/sheet'
import { newSurvivor } from '../roster/traveller'
import { RULINGS } from '../rulings'
import type { Infection } from '../types'

const rulings = defaultRulings(RULINGS)

function run(state: Journey, command: Command, override = false): InFight {
  const next = preview<Infection>({ play }, state, command, { rulings, override })
  if (!next.outcome.ok) throw new Error(next.outcome.message)
  if (!isInFight(next.state)) throw new Error('The Fight ended early')
  return next.state
}

/** Each Survivor's id is their index, and each has a pistol. */
function openFight(ha: number, stats: number[]): InFight {
  const survivors = stats.map((stat, index) => {
    const sheet = { ...blankSheet(String(index), rulings), name: `S${index}`, fa: stat, nfa: stat }
    return newSurvivor(sheet, '', [])
  })
  const state = newJourney('Start', [{ ...blankStage('stage', 'End'), ha }], survivors)
  return run(state, { type: 'start-fight', tokens: 99, specials: [], equipment: [] }, true)
}

const given = <Shape extends z.ZodRawShape>(survivor: Shape) =>
  z.object({ ha: Stat, haRoll: D10, survivors: z.array(z.object(survivor)).min(1).max(50) })

const rollsOf = (survivors: { roll: number }[], haRoll: number) => [
  ...survivors.map(({ roll }, index) => ({ id: String(index), die: roll })),
  { id: HORDE, die: haRoll },
]

function advantage(input: unknown) {
  const { ha, haRoll, survivors } = given({ nfa: Stat, roll: D10 }).parse(input)
  const state = openFight(
    ha,
    survivors.map(({ nfa }) => nfa),
  )
  const rolled = run(state, { type: 'advantage', rolls: rollsOf(survivors, haRoll) })
  const { outcome, by } = advantageOf(rolled)
  if (outcome !== 'sets-range') return { outcome }
  return { outcome, by: by.map((id) => (id === HORDE ? 'infected' : Number(id))) }
}

function round(input: unknown) {
  const shape = { stat: z.enum(['FA', 'NFA']), value: Stat, roll: D10 }
  const { ha, haRoll, survivors } = given(shape).parse(input)
  let state = openFight(
    ha,
    survivors.map(({ value }) => value),
  )
  state = run(state, { type: 'set-range', range: 'near' }, true)
  const declared = survivors.map(({ stat }, index) => {
    return { id: String(index), stat: stat === 'FA' ? 'fa' : 'nfa', target: HORDE } as const
  })
  state = run(state, { type: 'round', round: 1, declared, rolls: rollsOf(survivors, haRoll) })
  const movers: number[] = []
  for (let step = stepOf(state, rulings); step.type !== 'declare'; step = stepOf(state, rulings)) {
    if (!('go' in step)) throw new Error('The rolls tie, and the case gives no roll-off')
    const { id } = step.go
    if (step.type === 'survivor' && mayMove(state, step.go)) movers.push(Number(id))
    state = run(
      state,
      step.type === 'survivor'
        ? { type: 'go', round: 1, who: id, moveTo: null, use: { type: 'pass' } }
        : { type: 'infected-go', round: 1, id, cancel: false },
    )
  }
  return {
    order: inOrder(state, state.fight.goes, rulings).map(({ id }) =>
      id === HORDE ? id : Number(id),
    ),
    mayMove: movers.sort((a, b) => a - b),
    hit: state.survivors.filter(({ hits }) => hits).map(({ id }) => Number(id)),
  }
}

export const CASES = { advantage, round }
