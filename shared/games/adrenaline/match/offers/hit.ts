import { z } from 'zod'
import { offer, type Offer } from '../../../../core/offer'
import { plural } from '../../../../core/words'
import { Seat } from '../../data/board'
import type { Rulings } from '../../rulings'
import type { Command } from '../commands'
import { activeSeat, isGone, lastSeat, nameOf, ofSeat, opponentsOf, phaseOf } from '../lookups'
import { whyNotAttack, type Hit } from '../rules/attack'
import { whyNotAttackLate } from '../rules/corrections/late-attack'
import { forecast } from '../rules/damage'
import type { Arena, Boards } from '../state'
import { hitPrompt } from '../words/prompts'
import { checked } from './checked'

/** The numbers on the pad for bare damage. */
export const DAMAGE_AMOUNTS = [1, 2, 3, 4, 5, 6]

/** A seat that deals out of turn, the player whose turn just ended, or (null) the active player. */
export const Dealer = z.union([Seat, z.literal('late'), z.null()])
export type Dealer = z.infer<typeof Dealer>

export const Aim = z.object({ dealer: Dealer, targets: z.array(Seat) })
export type Aim = z.infer<typeof Aim>

interface HitChoice extends Aim {
  /** No board has been tapped, and these targets are those of the hit just dealt. */
  isLastHit?: boolean
  /** The player says that damage after marks is a second shot, which converts those marks. */
  isNewShot?: boolean
}

const attackerOf = (state: Arena, dealer: Dealer): number =>
  (dealer === 'late' ? lastSeat(state) : dealer) ?? activeSeat(state)

/** A late hit falls on the table as it was before the last turn ended. */
const tableFor = (state: Arena, dealer: Dealer): Boards =>
  (dealer === 'late' && state.lastTurn?.table) || state.table

export const targetsFor = (state: Arena, attacker: number): number[] =>
  opponentsOf(state, attacker).filter((seat) => !isGone(state, seat))

/** Who can be entered as dealing a hit. */
export function dealerOptions(state: Arena): { value: Dealer; label: string }[] {
  const active = activeSeat(state)
  const last = state.tracking === 'hits' ? lastSeat(state) : null
  const option = (value: Dealer, how: string) => ({
    value,
    label: nameOf(state, attackerOf(state, value)) + how,
  })
  const late = last === null ? [] : [option('late', ', late for the last turn')]
  if (phaseOf(state) !== 'hits') return late
  const others = targetsFor(state, active).map((seat) => option(seat, ', out of turn'))
  return [option(null, ' attacks'), ...late, ...others]
}

/** The dealer and targets of the hit just dealt, which marks can still be added to. */
export function lastHitAim(state: Arena, isLate = false): Aim | null {
  const { lastHit } = tableFor(state, isLate ? 'late' : null)
  if (!lastHit?.hits.length || lastHit.isNamed) return null
  const outOfTurn = lastHit.attacker === activeSeat(state) ? null : lastHit.attacker
  return { dealer: isLate ? 'late' : outOfTurn, targets: lastHit.hits.map(({ seat }) => seat) }
}

function padOffers(
  state: Arena,
  { dealer, targets, isLastHit, isNewShot }: HitChoice,
  offerOf: (label: string, hit: Hit) => Offer<Command>,
) {
  const attacker = attackerOf(state, dealer)
  const { boards, lastHit } = tableFor(state, dealer)
  const earlier = lastHit?.attacker === attacker ? lastHit.hits : []
  // Marks are often entered before their shot's damage, which must then not convert them.
  const followsMarks =
    earlier.every(({ isDamaged }) => !isDamaged) &&
    earlier.some(({ seat }) => targets.includes(seat))
  const isSameShot = followsMarks && !isNewShot

  function hitOf(damage: number, marks: number): Hit {
    const joins = isSameShot || (!damage && isLastHit)
    return { targets, damage, marks, ...(joins && { joins: 'same' }) }
  }

  function forecastFor(seat: number, damage: number) {
    const board = ofSeat(boards, seat)
    const marked = isSameShot && earlier.find((one) => one.seat === seat)
    const marks = board.marks.map((held, from) =>
      marked && from === attacker ? marked.oldMarks : held,
    )
    return { seat, ...forecast({ ...board, marks }, attacker, damage) }
  }

  function damageOffer(damage: number) {
    const forecasts = targets.map((seat) => forecastFor(seat, damage))
    const effects = forecasts.map(({ effect }) => effect)
    const worst = effects.includes('overkill') ? 'overkill' : effects.some(Boolean) ? 'kill' : ''
    const label = `${damage} damage${worst && `: ${worst}`}`
    return { ...offerOf(label, hitOf(damage, 0)), forecasts, worst }
  }

  const takesDamage = isLastHit ? followsMarks : targets.length > 0
  const markCounts = targets.length ? [1, 2, 3] : []
  const forecasts = targets.map((seat) => forecastFor(seat, 1))
  return {
    attacker,
    followsMarks,
    prompt: hitPrompt(state, forecasts, isLastHit ? (takesDamage ? 'damage' : 'marks') : null),
    /** For 1 to 6 damage. Empty while there is no board to deal it to. */
    damage: takesDamage ? DAMAGE_AMOUNTS.map(damageOffer) : [],
    marks: markCounts.map((marks) => offerOf(`+${plural(marks, 'mark')}`, hitOf(0, marks))),
  }
}
export type HitOffers = ReturnType<typeof padOffers>

/** Bare damage and marks during this turn, by the active player or out of turn. */
export function hitOffers(state: Arena, choice: HitChoice): HitOffers {
  const attacker = attackerOf(state, choice.dealer)
  return padOffers(state, choice, (label, hit) =>
    checked(state, label, { type: 'attack', attacker, ...hit }, whyNotAttack(state, attacker, hit)),
  )
}

/** The same for the turn just ended. It is apart so that phones need not load the late rules. */
export const lateHitOffers = (state: Arena, choice: HitChoice, rulings: Rulings): HitOffers =>
  padOffers(state, choice, (label, hit) =>
    offer(label, { type: 'late-attack', ...hit }, whyNotAttackLate(state, hit, rulings)),
  )
