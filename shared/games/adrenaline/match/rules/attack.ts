import {
  done,
  impossible,
  refuse,
  upheld,
  type Objection,
  type Outcome,
} from '../../../../core/outcome'
import { listed, plural } from '../../../../core/words'
import { MAX_MARKS } from '../../data/board'
import type { CommandOf, Context } from '../commands'
import { activeSeat, boardOf, isGone, nameOf, ofSeat } from '../lookups'
import type { Arena, LastHit } from '../state'
import { addMarks, dealDamage } from './damage'
import { whyNotEnterHits } from './tracking'

/** Bare damage and marks: a whole attack entered by hand, or one part of a shot. */
export type Hit = Pick<CommandOf<'attack'>, 'targets' | 'damage' | 'marks' | 'joins'>

/** An attack must deal damage or marks, and not to the attacker. */
export function whyNotHit(attacker: number, { targets, damage, marks }: Hit): Objection {
  if (!damage && !marks) return impossible('An attack needs some damage or a mark.')
  if (!targets.includes(attacker)) return null
  return refuse('Damage', 'A player never damages or marks themself. Pick another target.')
}

export function whyNotTarget(state: Arena, targets: number[]): Objection {
  const gone = targets.find((seat) => isGone(state, seat))
  return gone === undefined ? null : refuse('Going home', `${nameOf(state, gone)} has gone home.`)
}

export const whyNotAttack = (state: Arena, attacker: number, hit: Hit): Objection =>
  whyNotHit(attacker, hit) ?? whyNotEnterHits(state) ?? whyNotTarget(state, hit.targets)

/** The shot that a hit belongs to: the last one if it joins that, and otherwise a new one. */
function shotOf(state: Arena, attacker: number, { joins }: Hit): LastHit {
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
function hitBoard(
  state: Arena,
  { attacker, hits }: LastHit,
  seat: number,
  { damage, marks }: Hit,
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
function hitEach(state: Arena, attacker: number, hit: Hit): string[] {
  const whole = shotOf(state, attacker, hit)
  return [...new Set(hit.targets)].map((target) => hitBoard(state, whole, target, hit))
}

/** Deals a weapon's or a powerup's hit, and keeps it as an attack to replay after a late attack. */
export function hitAsPart(state: Arena, attacker: number, hit: Hit): string {
  state.lastTurn?.since.push({ type: 'attack', attacker, ...hit })
  return listed(hitEach(state, attacker, hit))
}

export function dealHit(state: Arena, attacker: number, hit: Hit): string {
  const results = hitEach(state, attacker, hit)
  const timing = attacker === activeSeat(state) ? '' : ', out of turn,'
  return `${nameOf(state, attacker)}${timing} ${hit.damage ? 'hits' : 'marks'} ${listed(results)}`
}

/** Any player may deal damage or marks, in turn or out of it. */
export function attack(state: Arena, command: CommandOf<'attack'>, context: Context): Outcome {
  const refusal = upheld(context, whyNotAttack(state, command.attacker, command))
  if (refusal) return refusal
  return done(dealHit(state, command.attacker, command))
}
