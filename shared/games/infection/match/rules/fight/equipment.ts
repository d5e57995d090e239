import { byId } from '../../../../../core/by-id'
import {
  done,
  impossible,
  refuse,
  upheld,
  type Objection,
  type Outcome,
} from '../../../../../core/outcome'
import { listed } from '../../../../../core/words'
import { describeModifier } from '../../../data/rolls'
import { VEHICLE_SOAKS } from '../../../data/stage'
import { FIXED_WEAPON_RATING, RANGE_NAMES, type Range } from '../../../data/weapons'
import type { Context, UseBy } from '../../commands'
import { isInfected, nameOf, standing } from '../../lookups'
import type { Fighter, InFight, Piece } from '../../state'
import { withArticle } from '../../words/phrases'
import { shoot } from './attacks'
import { impose } from './results'

export const isSpent = ({ kind, worked, soaked }: Piece): boolean =>
  kind === 'obstacle' ? worked : soaked >= VEHICLE_SOAKS

/** Whoever works Big Equipment, or gets into it, must be at its range. */
export function whyNotWork(piece: Piece, ranges: Range[]): Objection {
  const { name, range } = piece
  if (ranges.some((one) => one !== range)) {
    return refuse('Big Equipment', `${name} is at ${RANGE_NAMES[range]}. Move there first.`)
  }
  return isSpent(piece) ? refuse('Big Equipment', `${name} has nothing more to give.`) : null
}

export function whyNotRide(state: InFight, { id, heldBy }: Fighter): Objection {
  if (!heldBy) return null
  return refuse('Big Equipment (house)', `${nameOf(state, id)} is Incapacitated. Free them first.`)
}

/** An NFA success works a piece of Big Equipment, each kind in its own way. */
export function workEquipment(state: InFight, use: UseBy<'equipment'>, context: Context): Outcome {
  const { fight } = state
  const piece = byId(fight.equipment, use.equipmentId)
  if (!piece) return impossible('That Big Equipment is not in this Fight.')
  const { name } = piece
  const named = withArticle(name)
  const riders = standing(state).filter(({ id }) => id === use.who || use.riders.includes(id))
  const ranges = riders.map(({ range }) => range)
  const refusal = upheld(
    context,
    whyNotWork(piece, ranges),
    ...riders.map((rider) => piece.kind === 'vehicle' && whyNotRide(state, rider)),
  )
  if (refusal) return refusal
  piece.worked = true
  switch (piece.kind) {
    case 'weapon': {
      const shot = shoot(state, use, FIXED_WEAPON_RATING)
      return shot.ok ? done(`${shot.text} with ${named}`) : shot
    }
    case 'funnel': {
      const modifier = { amount: 1, stat: 'fa', on: use.on, label: name } as const
      for (const { id } of standing(state)) impose(fight, id, { ...modifier })
      return done(`uses ${named}: ${describeModifier(modifier)} on everyone’s next go`)
    }
    case 'obstacle': {
      const modifier = { amount: -1, stat: null, on: use.on, label: name } as const
      fight.obstacles.push(modifier)
      for (const other of fight.goes) {
        if (isInfected(fight, other) && !other.taken) other.modifiers.push({ ...modifier })
      }
      return done(`uses ${named}: ${describeModifier(modifier)} for HA in this Fight`)
    }
    case 'vehicle': {
      if (isSpent(piece)) piece.soaked = 0
      for (const rider of riders) rider.vehicleId = piece.id
      const others = riders.filter(({ id }) => id !== use.who).map(({ id }) => nameOf(state, id))
      return done(`gets into ${named}${others.length ? ` with ${listed(others)}` : ''}`)
    }
    case 'story':
      return done(`uses ${named}`)
  }
}
