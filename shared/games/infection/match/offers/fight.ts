import { RANGES, weaponsAt, type Carried, type Range } from '../../data/weapons'
import type { Rulings } from '../../rulings'
import type { Use } from '../commands'
import { hasUseForPainkillers } from '../rules/kit'
import { fighterOf, foesOf, standing, survivorOf } from '../lookups'
import { StatName } from '../rules/checks'
import type { InFight } from '../state'
import { readyWeapons, whyNotTarget } from '../rules/fight/attacks'
import { blowsOf, doomedBy } from '../rules/fight/blows'
import { whyNotCancel } from '../rules/fight/cancelling'
import { whyNotMove, whyNotUse } from '../rules/fight/goes'
import {
  advantageOffers,
  declareOffers,
  type AdvantageOffers,
  type DeclareOffers,
} from './roll'
import type { Go } from '../fight/state'
import { cancellable, stepOf } from '../rules/fight/steps'

export interface SurvivorGoOffers {
  type: 'survivor'
  round: number
  who: string
  range: Range
  /** What the success may be used as: nothing on an idle go, and either stat on a free one. */
  stats: StatName[]
  /** Where the Survivor may move, with each stat. */
  moves: Record<StatName, Range[]>
  weapons: Carried[]
  targets: string[]
  mayCancel: boolean
  mayTakePainkillers: boolean
}

export interface InfectedGoOffers {
  type: 'infected'
  round: number
  id: string
  /** Those whom an attack would touch, and those whom it would kill. */
  struck: string[]
  doomed: string[]
  /** Whether a companion is there to take a hit. */
  mayShield: boolean
  /** The Survivors whom a cancel would void. It is empty where there can be no cancel. */
  voidable: string[]
}

interface RangeOffers {
  type: 'range'
  /** `armed` of the `party` could attack from that range. */
  ranges: { range: Range; armed: number; party: number }[]
}

export type StepOffers =
  | AdvantageOffers
  | RangeOffers
  | DeclareOffers
  | { type: 'roll-off'; round: number; among: string[] }
  | SurvivorGoOffers
  | InfectedGoOffers

function rangeOffers(state: InFight): RangeOffers {
  const party = standing(state).map(({ id }) => survivorOf(state, id))
  const ranges = RANGES.map((range) => {
    const armed = party.filter(({ weapons }) => weaponsAt(weapons, range).length)
    return { range, armed: armed.length, party: party.length }
  })
  return { type: 'range', ranges }
}

function survivorGoOffers(state: InFight, go: Go, rulings: Rulings): SurvivorGoOffers {
  const { fight } = state
  const allows = (type: Use['type']) => !whyNotUse(state, go, type)
  const mayUse = { fa: allows('attack'), nfa: allows('improvise') }
  const weapons = mayUse.fa ? readyWeapons(state, go.id) : []
  const moves = RANGES.filter((range) => !whyNotMove(state, go, range))
  return {
    type: 'survivor',
    round: fight.round,
    who: go.id,
    range: fighterOf(fight, go.id).range,
    stats: StatName.options.filter((stat) => mayUse[stat]),
    // An FA move follows an attack, so it takes a weapon that works.
    moves: { fa: weapons.length ? moves : [], nfa: mayUse.nfa ? moves : [] },
    weapons,
    targets: foesOf(fight).filter((id) => !whyNotTarget(state, go, id)),
    mayCancel: allows('cancel') && !whyNotCancel(state, go, rulings),
    mayTakePainkillers: hasUseForPainkillers(survivorOf(state, go.id)),
  }
}

function infectedGoOffers(state: InFight, go: Go, rulings: Rulings): InfectedGoOffers {
  const blows = blowsOf(state, go, rulings).filter(({ effect }) => effect !== 'none')
  const doomed = doomedBy(state, go, rulings)
  const voidable = whyNotCancel(state, go, rulings) ? [] : cancellable(state, go, rulings)
  return {
    type: 'infected',
    round: state.fight.round,
    id: go.id,
    struck: blows.map(({ on }) => on),
    doomed,
    mayShield:
      standing(state).filter(({ heldBy, id }) => !heldBy || doomed.includes(id)).length > 1,
    voidable: voidable.map(({ id }) => id),
  }
}

/** What the step that the Fight is waiting for allows. */
export function stepOffers(state: InFight, rulings: Rulings): StepOffers {
  const step = stepOf(state, rulings)
  switch (step.type) {
    case 'advantage':
      return advantageOffers(state)
    case 'range':
      return rangeOffers(state)
    case 'declare':
      return declareOffers(state, rulings)
    case 'roll-off':
      return { type: 'roll-off', round: state.fight.round, among: step.among.map(({ id }) => id) }
    case 'survivor':
      return survivorGoOffers(state, step.go, rulings)
    case 'infected':
      return infectedGoOffers(state, step.go, rulings)
  }
}
