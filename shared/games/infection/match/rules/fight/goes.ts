import {
  done,
  refuse,
  stale,
  upheld,
  type Objection,
  type Outcome,
} from '../../../../../core/outcome'
import { describeModifier } from '../../../data/rolls'
import { RANGE_NAMES, rangesBeside, type Range } from '../../../data/weapons'
import type { Rulings } from '../../../rulings'
import type { CommandOf, Context, Use, UseBy } from '../../commands'
import { fighterOf, goOf, nameOf, survivorOf } from '../../lookups'
import type { Go, InFight } from '../../state'
import { hasUseForPainkillers, pickUp, swallowPainkillers } from '../kit'
import { attack } from './attacks'
import { newHoldOff } from './blows'
import { cancel, whyNotCancel } from './cancelling'
import { useOnCompanion } from './companions'
import { workEquipment } from './equipment'
import { beatsHorde, impose } from './results'
import { stepOf, whyIdle } from './steps'

/** NFA moves before its use; FA moves after an attack, and only if it beat the Horde. */
export const mayMove = (state: InFight, go: Go): boolean =>
  !whyIdle(state, go) && (go.stat !== 'fa' || beatsHorde(state, go, 'survivor'))

/** A use needs a success: FA to attack, either stat to cancel, and NFA for anything else. */
function whyNotUse(state: InFight, go: Go, type: Use['type']): Objection {
  const idle = whyIdle(state, go)
  if (idle) {
    return refuse('Results', `${nameOf(state, go.id)} ${idle}, so there is no success to use.`)
  }
  const needs = type === 'attack' ? 'fa' : 'nfa'
  if (type === 'cancel' || !go.stat || go.stat === needs) return null
  return refuse('Results', `That takes an ${needs.toUpperCase()} success.`)
}

function whyNotMove(state: InFight, go: Go, to: Range): Objection {
  if (!mayMove(state, go)) {
    return refuse('Moving', `${nameOf(state, go.id)} did not beat the Horde, so stays put.`)
  }
  const isBeside = rangesBeside(fighterOf(state.fight, go.id).range).includes(to)
  return isBeside ? null : refuse('Moving', 'A move is one range.')
}

export function whyNotGo(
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

function search(state: InFight, use: UseBy<'search'>, rulings: Rulings): Outcome {
  if (!use.found) return done('searches in vain')
  const finder = survivorOf(state, use.who)
  const found = pickUp(state, finder, use.found)
  const takesThem = use.takesThem && use.found === 'painkillers' && hasUseForPainkillers(finder)
  if (!found.ok || !takesThem) return found
  return done(`${found.text}, takes them, and ${swallowPainkillers(state, finder, rulings)}`)
}

/** Applies a use. Its text has no subject, because `survivorGo` may put a move before it. */
function applyUse(state: InFight, use: UseBy, context: Context): Outcome {
  const { fight } = state
  const { who } = use
  switch (use.type) {
    case 'attack':
      return attack(state, use, context)
    case 'equipment':
      return workEquipment(state, use, context)
    case 'hold-off':
      fighterOf(fight, who).holdOff = newHoldOff(fight, context.rulings)
      return done('holds the Infected off')
    case 'search':
      return search(state, use, context.rulings)
    case 'improvise': {
      if (!use.stat) return done('does something else')
      const modifier = { amount: 1, stat: use.stat, on: use.on, label: 'Own idea' } as const
      impose(fight, who, modifier)
      return done(`earns ${describeModifier(modifier)} for their next go`)
    }
    case 'cancel':
      return done(cancel(state, goOf(fight, who)))
    case 'pass':
      return done(whyIdle(state, goOf(fight, who)) ?? 'does nothing more')
    default:
      return useOnCompanion(state, use, context)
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
  if (use.type === 'search' && use.isAsking) {
    if (go.searchesAt) return stale()
    go.searchesAt = moveTo ?? fighterOf(state.fight, who).range
    return done(`${nameOf(state, who)} starts to search`)
  }
  delete go.searchesAt
  // The go is marked as taken first, so that a +1 to oneself waits for the next Round.
  go.taken = { text: '', chosen: use.type !== 'pass' || moveTo !== null }
  const before = use.type === 'attack' ? [] : move(state, go, moveTo)
  const used = applyUse(state, { ...use, who }, context)
  if (!used.ok) return used
  const after = use.type === 'attack' ? move(state, go, moveTo) : []
  go.taken.text = [...before, used.text, ...after].join(', then ')
  return done(`${nameOf(state, who)} ${go.taken.text}`)
}
