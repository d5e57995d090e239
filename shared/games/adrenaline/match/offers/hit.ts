import type { Objection } from '../../../../core/outcome'
import { Cube, grabCost, WeaponId, WEAPONS } from '../../data/weapons'
import type { Rulings } from '../../rulings'
import { powerupCount, whyNotChangeStock, whyNotPay } from '../rules/ammo'
import { whyNotAttack } from '../rules/attack'
import { capacityOf, KILLSHOT_SPACE, ofSeat, type Board } from '../../data/board'
import { whyNotCorrectTurn } from '../rules/corrections/by-hand'
import { forecast } from '../rules/damage'
import { whyNotEndTurn } from '../rules/end-turn'
import { whyNotEndFrenzy } from '../rules/frenzy'
import { whyNotGoHome } from '../rules/going-home'
import { killshotSpaceOf, whyNotEnterKillshot } from '../rules/killshots'
import { whyNotAttackLate } from '../rules/corrections/late-attack'
import { rushCost, tileAfterRush, whyNotRush, type Purpose, type RushCost } from '../rules/rush'
import { stageOf, whyNotEnterHits, whyNotNow, type Stage } from '../rules/tracking'
import { activeSeat, boardOf, gearOf, isGone, seatsOf, type Arena } from '../state'
import { tokenKindOf, whyNotMoveToken } from '../rules/tokens'
import { lastSeat } from '../rules/turn-order'
import { droppableWeapons, holderOf, whyNotFire, whyNotReload } from '../rules/weapons'

// What is shown although a rule forbids it carries its `objection`: the table may overrule that.

/** A seat that deals out of turn, the player whose turn just ended, or (null) the active player. */
export type Dealer = number | 'late' | null

export interface Offers {
  stage: Stage
  /** Who can be entered as dealing an attack. */
  dealers: { dealer: Dealer; seat: number }[]
  rushes: { purpose: Purpose; cost: RushCost; killshotAt: number; objection: Objection }[]
  /** What the main button does, if anything. */
  next: 'end-turn' | 'end-frenzy' | null
  canSwitchTracking: boolean
  /** By seat. */
  boards: {
    canTakeTurn: boolean
    isGone: boolean
    canGoHome: boolean
    tokens: { owner: number; name: string; by: 1 | -1; objection: Objection }[]
  }[]
}

const isPossible = (objection: Objection) => !objection || objection.kind === 'rule'

function dealers(state: Arena): Offers['dealers'] {
  const active = activeSeat(state)
  const last = state.tracking === 'hits' ? lastSeat(state) : null
  const late = last === null ? [] : [{ dealer: 'late' as const, seat: last }]
  if (whyNotNow(state, 'attack') || whyNotEnterHits(state)) return late
  const others = seatsOf(state).filter((seat) => seat !== active && !isGone(state, seat))
  return [
    { dealer: null, seat: active },
    ...late,
    ...others.map((seat) => ({ dealer: seat, seat })),
  ]
}

function rushes(state: Arena): Offers['rushes'] {
  if (whyNotNow(state, 'rush') || whyNotRush(state, 'weapon')) return []
  return (['actions', 'weapon'] as const).map((purpose) => ({
    purpose,
    cost: rushCost(state, purpose),
    killshotAt: tileAfterRush(boardOf(state, activeSeat(state))),
    objection: whyNotRush(state, purpose),
  }))
}

function next(state: Arena): Offers['next'] {
  if (!whyNotNow(state, 'end-turn') && !whyNotEndTurn(state)) return 'end-turn'
  return whyNotNow(state, 'end-frenzy') || whyNotEndFrenzy(state) ? null : 'end-frenzy'
}

function tokenMoves(state: Arena, target: number): Offers['boards'][number]['tokens'] {
  if (whyNotNow(state, 'token')) return []
  return seatsOf(state).flatMap((owner) => {
    const name = tokenKindOf(state, owner)?.name
    if (!name) return []
    return ([1, -1] as const)
      .map((by) => ({ owner, name, by, objection: whyNotMoveToken(state, { owner, target, by }) }))
      .filter(({ objection }) => isPossible(objection))
  })
}

export function offers(state: Arena): Offers {
  return {
    stage: stageOf(state),
    dealers: dealers(state),
    rushes: rushes(state),
    next: next(state),
    canSwitchTracking: !whyNotNow(state, 'set-tracking'),
    boards: seatsOf(state).map((seat) => ({
      canTakeTurn: !whyNotNow(state, 'set-turn') && !whyNotCorrectTurn(state, seat),
      isGone: isGone(state, seat),
      canGoHome: !whyNotNow(state, 'go-home') && !whyNotGoHome(state, seat),
      tokens: tokenMoves(state, seat),
    })),
  }
}

export interface Aim {
  dealer: Dealer
  targets: number[]
}

export function attackerOf(state: Arena, dealer: Dealer): number {
  return (dealer === 'late' ? lastSeat(state) : dealer) ?? activeSeat(state)
}

/** What this much damage would do. Late damage falls on the boards as the last turn left them. */
export function attackOffers(
  state: Arena,
  rulings: Rulings,
  { dealer, targets }: Aim,
  damage: number,
  joins?: 'same',
) {
  const attacker = attackerOf(state, dealer)
  const { boards, lastHit } = (dealer === 'late' && state.lastTurn?.table) || state.table
  const hits = targets.map((seat) => {
    const board = ofSeat(boards, seat)
    // A shot never cashes its own marks.
    const own = joins && lastHit?.hits.find((one) => one.seat === seat)
    const marks = own ? board.marks.with(attacker, own.oldMarks) : board.marks
    return { seat, ...forecast({ ...board, marks }, attacker, damage) }
  })
  const shot = { targets, damage, marks: 0 }
  return {
    attacker,
    hits,
    worst:
      (['overkill', 'killshot'] as const).find((one) =>
        hits.some(({ effect }) => effect === one),
      ) ?? null,
    objection:
      dealer === 'late'
        ? whyNotAttackLate(state, shot, rulings)
        : (whyNotNow(state, 'attack') ?? whyNotAttack(state, attacker, shot)),
  }
}

/** What a player can do with their cubes, powerups and weapons. */
export function gearOffers(state: Arena, seat: number) {
  const spendable = (type: 'cube' | 'powerup') =>
    Cube.options.filter((colour) => !whyNotChangeStock(state, { type, seat, colour, by: -1 }))
  return {
    spendable: { cube: spendable('cube'), powerup: spendable('powerup') },
    weapons: gearOf(state, seat).weapons.map(({ id }) => ({
      id,
      canFire: !whyNotFire(state, seat, id),
      canReload: isPossible(whyNotReload(state, seat, id)),
    })),
  }
}

/** Every weapon with its cost to this player, and what stands in the way of grabbing it. */
export function grabOffers(state: Arena, seat: number) {
  const gear = gearOf(state, seat)
  return {
    /** One of these must be dropped. */
    drops: droppableWeapons(gear),
    hasPowerups: powerupCount(gear) > 0,
    weapons: WeaponId.options.map((id) => {
      const cost = grabCost(WEAPONS[id].reload)
      return { id, cost, holder: holderOf(state, id) ?? null, isShort: !!whyNotPay(gear, cost) }
    }),
  }
}

/** The seats whose tokens can lie on a board. */
const opponentsOf = (state: Arena, seat: number) => seatsOf(state).filter((other) => other !== seat)

/** A board that is being read off the table, token by token: at a killshot, or for final scoring. */
export function readingOffers(
  state: Arena,
  victim: number,
  damage: number[],
  saysOverkill: boolean,
) {
  const { isOver } = state.table
  // A twelfth token can only be overkill, and a first never is.
  const overkill = damage.length > KILLSHOT_SPACE || (saysOverkill && damage.length > 1)
  const killshotAt = overkill ? killshotSpaceOf({ victim, damage, overkill }) : KILLSHOT_SPACE
  return {
    overkill,
    board: { ...boardOf(state, victim), damage, killshotAt },
    opponents: opponentsOf(state, victim),
    hasRoom: damage.length < capacityOf({ killshotAt: KILLSHOT_SPACE }),
    canSayOverkill: state.dlc && !isOver,
    canSave: isOver || isPossible(whyNotEnterKillshot(state, { victim, damage, overkill })),
  }
}

export type ReadingOffers = ReturnType<typeof readingOffers>

/** What more can be changed on a board that is being corrected. */
export function correctionOffers(state: Arena, seat: number, board: Board) {
  return {
    opponents: opponentsOf(state, seat),
    hasRoom: board.damage.length < capacityOf(board),
    /** Where the rush tile can lie; null in a match that has none. */
    tile: state.dlc ? { min: Math.max(1, board.damage.length - 1), max: KILLSHOT_SPACE } : null,
  }
}
