import {
  done,
  impossible,
  refuse,
  upheld,
  type Objection,
  type Outcome,
} from '../../../../core/outcome'
import { listed, plural } from '../../../../core/words'
import { MAX_MARKS, ofSeat } from '../../data/board'
import type { CommandOf } from '../commands'
import type { Context } from '../context'
import { addMarks, dealDamage } from './damage'
import { whyNotEnterHits } from './tracking'
import { activeSeat, boardOf, isGone, nameOf, type Arena, type LastHit } from '../state'

export type Shot = Pick<CommandOf<'attack'>, 'targets' | 'damage' | 'marks' | 'joins'>

/** An attack does something, and to somebody else. */
export function whyNotShoot(attacker: number, { targets, damage, marks }: Shot): Objection {
  if (!damage && !marks) return impossible('An attack needs some damage or a mark.')
  if (!targets.includes(attacker)) return null
  return refuse('Damage', 'A player never damages or marks themself. Pick another target.')
}

export function whyNotTarget(state: Arena, targets: number[]): Objection {
  const gone = targets.find((seat) => isGone(state, seat))
  return gone === undefined ? null : refuse('Going home', `${nameOf(state, gone)} has gone home.`)
}

export const whyNotAttack = (state: Arena, attacker: number, shot: Shot): Objection =>
  whyNotShoot(attacker, shot) ?? whyNotEnterHits(state) ?? whyNotTarget(state, shot.targets)

/** The shot that an attack is part of. */
function shotOf(state: Arena, attacker: number, { joins }: Shot): LastHit {
  const { table } = state
  if (joins === 'aside') return { attacker, hits: [] }
  if (joins !== 'same' || table.lastHit?.attacker !== attacker)
    table.lastHit = { attacker, hits: [] }
  return table.lastHit
}

/**
 * One shot is one attack, in whatever order its parts are entered: its damage converts the old marks
 * once, and its own marks go on afterwards.
 */
function hit(
  state: Arena,
  { attacker, hits }: LastHit,
  seat: number,
  { damage, marks }: Shot,
): string {
  const board = boardOf(state, seat)
  let own = hits.find((one) => one.seat === seat)
  if (!own) {
    own = { seat, isDamaged: false, oldMarks: ofSeat(board.marks, attacker), newMarks: 0 }
    hits.push(own)
  }
  board.marks[attacker] = own.oldMarks
  const results = damage ? [dealDamage(state, attacker, seat, damage)] : []
  if (damage) Object.assign(own, { isDamaged: true, oldMarks: 0 })
  addMarks(board, attacker, own.newMarks)
  const added = addMarks(board, attacker, marks)
  own.newMarks = Math.min(MAX_MARKS, own.newMarks + marks)
  if (marks) results.push(`${plural(added, 'mark')}${added < marks ? ', as 3 is the limit' : ''}`)
  return `${nameOf(state, seat)} (${results.join('; ')})`
}

/** Hits each target once, and says what that did to each. */
function hitEach(state: Arena, attacker: number, shot: Shot): string[] {
  const whole = shotOf(state, attacker, shot)
  return [...new Set(shot.targets)].map((target) => hit(state, whole, target, shot))
}

/** For a weapon or a powerup, whose attacks are done again if the last turn is amended. */
export function hitAsPart(state: Arena, attacker: number, shot: Shot): string {
  state.lastTurn?.since.push({ type: 'attack', attacker, ...shot })
  return listed(hitEach(state, attacker, shot))
}

export function shoot(state: Arena, attacker: number, shot: Shot): string {
  const results = hitEach(state, attacker, shot)
  const timing = attacker === activeSeat(state) ? '' : ', out of turn,'
  return `${nameOf(state, attacker)}${timing} ${shot.damage ? 'hits' : 'marks'} ${listed(results)}`
}

/** Any player may deal damage or marks, in turn or out of it. */
export function attack(state: Arena, command: CommandOf<'attack'>, context: Context): Outcome {
  const refusal = upheld(context, whyNotAttack(state, command.attacker, command))
  if (refusal) return refusal
  return done(shoot(state, command.attacker, command))
}
