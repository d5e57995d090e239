import { isSame } from '../../roster/assign-changed'
import { HORDE } from '../../roster/sheet'
import type { Rulings } from '../../rulings'
import type { Declaration } from '../commands'
import { byId, standing } from '../lookups'
import { oddsOf, StatName, type Check } from '../rules/checks'
import type { InFight } from '../state'
import { readyWeapons } from '../rules/fight/attacks'
import { comingCheck, dieOwner } from '../rules/fight/results'
import { comingRound, declarableTargets, declaredFor, defaultDeclarations } from '../rules/fight/rounds'
import type { Declared } from '../fight/state'

/** A roll that someone may make, with its chance. `stat` is null for the Infected's HA. */
export interface RollOffer {
  stat: StatName | null
  check: Check
  succeed: number
}

export interface AdvantageOffers {
  type: 'advantage'
  rollers: (RollOffer & { id: string; maySitOut: boolean })[]
  /** What has come in from phones. */
  arrived: Declared[]
}

export interface Declarer {
  id: string
  usual: Declaration
  targets: string[]
  /** False for a Special that shares another's die. */
  hasDie: boolean
  isHeld: boolean
  /** `beat` is the chance to beat the Horde too. An FA roll is useless where no weapon works. */
  rolls: (RollOffer & { beat: number; isUseless: boolean })[]
}

export interface DeclareOffers {
  type: 'declare'
  round: number
  declarers: Declarer[]
  arrived: Declared[]
}

export function advantageOffers(state: InFight): AdvantageOffers {
  const rollers = [...standing(state), { id: HORDE }].map(({ id }) => {
    const stat = id === HORDE ? null : ('nfa' as const)
    const check = comingCheck(state, id, stat)
    return { id, stat, check, succeed: oddsOf(check, null).succeed, maySitOut: id !== HORDE }
  })
  return { type: 'advantage', rollers, arrived: declaredFor(state.fight, null) }
}

/** A Round's command need carry only the declarations that are not the usual ones. */
export const unusual = ({ declarers }: DeclareOffers, declared: Declaration[]): Declaration[] =>
  declared.filter((one) => !isSame(one, byId(declarers, one.id)?.usual))

export function declareOffers(state: InFight, rulings: Rulings): DeclareOffers {
  const { fight } = state
  const declarations = defaultDeclarations(state)
  const horde = byId(declarations, HORDE) ? comingCheck(state, HORDE, null) : null
  const declarers = declarations.map((usual): Declarer => {
    const { id } = usual
    const fighter = byId(fight.fighters, id)
    const rolls = (fighter ? StatName.options : [null]).map((stat) => {
      const check = comingCheck(state, id, stat)
      const isUseless = stat === 'fa' && !readyWeapons(state, id).length
      return { stat, check, ...oddsOf(check, horde), isUseless }
    })
    return {
      id,
      usual,
      targets: declarableTargets(state, id),
      hasDie: dieOwner(fight, id, declarations, rulings) === id,
      isHeld: !!fighter?.heldBy,
      rolls,
    }
  })
  const round = comingRound(state)
  return { type: 'declare', round, declarers, arrived: declaredFor(fight, round) }
}
