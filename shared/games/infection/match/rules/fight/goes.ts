import { done, refuse, stale, upheld, type Objection, type Outcome } from '../../../../../core/outcome'
import { RANGE_NAMES, rangesBeside, type Range } from '../../../data/weapons'
import type { Rulings } from '../../../rulings'
import type { CommandOf, Deed, Use } from '../../commands'
import type { Context } from '../../context'
import { pickUp } from '../kit'
import { fighterOf, goOf, nameOf, survivorOf } from '../../lookups'
import { describeModifier } from '../checks'
import type { InFight } from '../../state'
import { attack } from './attacks'
import { cancel, whyNotCancel } from './cancelling'
import { useOnCompanion } from './companions'
import { workEquipment } from './equipment'
import { beatsHorde, impose } from './results'
import type { Go } from '../../fight/state'
import { stepOf, whyIdle } from './steps'

/** NFA moves before its use; FA moves after an attack, and only if it beat the Horde. */
export const mayMove = (state: InFight, go: Go): boolean =>
  !whyIdle(state, go) && (go.stat !== 'fa' || beatsHorde(state, go, 'survivor'))

/** It takes a success: FA to attack, either stat to cancel, and NFA for anything else. */
export function whyNotUse(state: InFight, go: Go, type: Use['type']): Objection {
  const idle = whyIdle(state, go)
  if (idle) {
    return refuse('Results', `${nameOf(state, go.id)} ${idle}, so there is no success to use.`)
  }
  const needs = type === 'attack' ? 'fa' : 'nfa'
  if (type === 'cancel' || !go.stat || go.stat === needs) return null
  return refuse('Results', `That takes an ${needs.toUpperCase()} success.`)
}

export function whyNotMove(state: InFight, go: Go, to: Range): Objection {
  if (!mayMove(state, go)) {
    return refuse('Moving', `${nameOf(state, go.id)} did not beat the Horde, so stays put.`)
  }
  const isBeside = rangesBeside(fighterOf(state.fight, go.id).range).includes(to)
  return isBeside ? null : refuse('Moving', 'A move is one range.')
}

function whyNotGo(
  state: InFight,
  go: Go,
  { use, moveTo }: CommandOf<'go'>,
  rulings: Rulings,
): Objection {
  if (use.type === 'pass' && !moveTo) return null
  const unusable = whyNotUse(state, go, use.type)
  if (unusable) return unusable
  if (use.type !== 'cancel') return moveTo && whyNotMove(state, go, moveTo)
  if (moveTo) return refuse('Cancelling', 'It gives up the whole success, move too.')
  return whyNotCancel(state, go, rulings)
}

/** The text has no subject. */
function doDeed(state: InFight, deed: Deed, context: Context): Outcome {
  const { fight } = state
  const { who } = deed
  switch (deed.type) {
    case 'attack':
      return attack(state, deed, context)
    case 'equipment':
      return workEquipment(state, deed, context)
    case 'hold-off':
      fighterOf(fight, who).holdOff = { round: fight.round, spent: false }
      return done('holds the Infected off')
    case 'search':
      return deed.found
        ? pickUp(state, survivorOf(state, who), deed.found)
        : done('searches in vain')
    case 'improvise': {
      if (!deed.stat) return done('does something else')
      const modifier = { amount: 1, stat: deed.stat, on: deed.on, label: 'Own idea' } as const
      impose(fight, who, modifier)
      return done(`earns ${describeModifier(modifier)} for their next go`)
    }
    case 'cancel':
      return done(cancel(state, goOf(fight, who)))
    case 'pass':
      return done(whyIdle(state, goOf(fight, who)) ?? 'does nothing more')
    default:
      return useOnCompanion(state, deed, context)
  }
}

function move({ fight }: InFight, go: Go, range: Range | null): string[] {
  if (!range) return []
  Object.assign(fighterOf(fight, go.id), { range, vehicleId: null })
  return [`moves to ${RANGE_NAMES[range]}`]
}

/** A Survivor's go is one use of their success, and perhaps a move. */
export function survivorGo(state: InFight, command: CommandOf<'go'>, context: Context): Outcome {
  const { who, use, moveTo, round } = command
  const step = stepOf(state, context.rulings)
  if (step.type !== 'survivor' || step.go.id !== who || round !== state.fight.round) return stale()
  const { go } = step
  const refusal = upheld(context, whyNotGo(state, go, command, context.rulings))
  if (refusal) return refusal
  // It counts as taken from here on, so that a +1 to oneself waits for the next Round.
  go.taken = { text: '', chosen: use.type !== 'pass' || moveTo !== null }
  const before = use.type === 'attack' ? [] : move(state, go, moveTo)
  const used = doDeed(state, { ...use, who }, context)
  if (!used.ok) return used
  const after = use.type === 'attack' ? move(state, go, moveTo) : []
  go.taken.text = [...before, used.text, ...after].join(', then ')
  return done(`${nameOf(state, who)} ${go.taken.text}`)
}
