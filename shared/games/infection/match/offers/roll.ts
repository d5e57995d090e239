import { byId } from '../../../../core/by-id'
import { isEqual } from '../../../../core/is-equal'
import { stale } from '../../../../core/outcome'
import { StatName } from '../../data/rolls'
import { HORDE } from '../../roster/sheet'
import type { Rulings } from '../../rulings'
import { advisedStat, advisedTarget, advisedUse } from '../advice'
import type { CommandOf, Declaration } from '../commands'
import { nameOf, standing } from '../lookups'
import { oddsOf } from '../rules/checks'
import { whyNotTestForAdvantage } from '../rules/fight/advantage'
import { readyWeapons } from '../rules/fight/attacks'
import { isDieAwaited } from '../rules/fight/declaring'
import { comingCheck, dieOwner } from '../rules/fight/results'
import {
  comingRound,
  declarableTargets,
  declaredFor,
  defaultDeclarations,
} from '../rules/fight/rounds'
import type { InFight } from '../state'
import { offerIn } from './offer-in'

/** In the Test for Advantage each Survivor rolls NFA, and the Horde rolls for all the Infected. */
const advantageDeclarations = (state: InFight): Declaration[] => [
  ...standing(state).map(({ id }): Declaration => ({ id, stat: 'nfa', target: null })),
  { id: HORDE, stat: null, target: null },
]

/** A Survivor's row starts as advised, unless their phone has declared. A target is kept until it falls. */
const advisedDeclarations = (state: InFight, rulings: Rulings): Declaration[] =>
  defaultDeclarations(state).map((one) => {
    const fighter = byId(state.fight.fighters, one.id)
    const isChosen = byId(declaredFor(state.fight, comingRound(state)), one.id)
    if (!fighter || isChosen) return one
    const keepsTarget = byId(state.fight.goes, one.id)?.target === one.target
    const target = keepsTarget ? one.target : advisedTarget(state)
    return { ...one, stat: advisedStat(state, fighter, rulings), target }
  })

const AIMS = { free: 'to free', 'first-aid': 'to heal', 'hold-off': 'to hold off', search: '' }

/** Why a row starts on NFA although a weapon works, in a word or two. */
function nfaAim(state: InFight, id: string, rulings: Rulings): string {
  const me = byId(state.fight.fighters, id)
  if (!me || !readyWeapons(state, id).length || advisedStat(state, me, rulings) === 'fa') return ''
  return AIMS[advisedUse(state, me, rulings).use.type]
}

/** Who rolls for Advantage or for the coming Round, with what each may declare and their odds. */
export function rollOffers(state: InFight, type: 'advantage' | 'declare', rulings: Rulings) {
  const { fight } = state
  const isRound = type === 'declare'
  const round = isRound ? comingRound(state) : null
  const declarations = isRound ? advisedDeclarations(state, rulings) : advantageDeclarations(state)
  const horde = byId(declarations, HORDE) ? comingCheck(state, HORDE, null) : null
  const rollers = declarations.map((usual) => {
    const { id } = usual
    const rolls = (isRound && usual.stat ? StatName.options : [usual.stat]).map((stat) => {
      const { target, shift } = comingCheck(state, id, stat)
      return {
        /** Null for the Infected's HA. */
        stat,
        target,
        /** The highest face of the die that succeeds. */
        needs: target.total - shift,
        ...oddsOf({ target, shift }, horde),
        aim: isRound && stat === 'nfa' ? nfaAim(state, id, rulings) : '',
        isUnarmed: stat === 'fa' && !readyWeapons(state, id).length,
      }
    })
    return {
      id,
      name: nameOf(state, id),
      usual,
      rolls,
      targets: isRound ? declarableTargets(state, id) : [],
      /** False for a Special that shares another's die. */
      hasDie: dieOwner(fight, id, declarations, rulings) === id,
      isHeld: !!byId(fight.fighters, id)?.heldBy,
    }
  })
  return { type, round, rollers, fromPhones: declaredFor(fight, round) }
}
export type RollOffers = ReturnType<typeof rollOffers>
export type Roller = RollOffers['rollers'][number]

export const advantageOffer = (state: InFight, rolls: CommandOf<'advantage'>['rolls']) =>
  offerIn(state, 'Test for Advantage', { type: 'advantage', rolls }, whyNotTestForAdvantage(rolls))

/** The command carries only the declarations that are not the usual ones, to keep the save small. */
export function roundOffer(state: InFight, entered: Omit<CommandOf<'round'>, 'type' | 'round'>) {
  const usual = defaultDeclarations(state)
  const declared = entered.declared.filter((one) => !isEqual(one, byId(usual, one.id)))
  const round = comingRound(state)
  return offerIn(state, 'Play these dice', { type: 'round', round, ...entered, declared })
}

/** One Survivor's die, sent ahead of the table's. The step fills in the die, and may change the rest. */
export function declareOffer(
  state: InFight,
  round: number | null,
  roller: Roller,
  rulings: Rulings,
) {
  const { id: who, stat, target } = roller.usual
  const command = { type: 'declare', who, round, stat: stat ?? 'nfa', target, die: 1 } as const
  const objection = !isDieAwaited(state, who, round, rulings) && stale()
  return {
    ...offerIn(
      state,
      round === null ? 'Roll for Advantage' : 'Declare and roll',
      command,
      objection,
    ),
    rolls: roller.rolls,
    targets: roller.targets.map((value) => ({ value, label: nameOf(state, value) })),
  }
}
export type DeclareOffer = ReturnType<typeof declareOffer>
