import { isEqual } from '../../../../../core/is-equal'
import {
  corrected,
  impossible,
  refuse,
  upheld,
  type Objection,
  type Outcome,
} from '../../../../../core/outcome'
import { total } from '../../../../../core/total'
import { listed, plural } from '../../../../../core/words'
import { capacityOf, type Board } from '../../../data/board'
import type { CommandOf, Context } from '../../commands'
import { activeSeat, boardOf, gearOf, nameOf, skullsLeft, weaponOf } from '../../lookups'
import type { Arena } from '../../state'
import { noteVictim } from '../damage'
import { forgetRushes, takeBackRush } from '../rush'
import { turnOfSeat } from '../turn-order'
import { setLoaded, whyNotHeld } from '../weapons'
import { backdateDamage, backdateTrack } from './late-corrections'

const PARTS: { [Part in keyof Board]: (board: Board) => string } = {
  damage: ({ damage }) => `${damage.length} damage`,
  marks: ({ marks }) => plural(total(marks), 'mark'),
  tokens: () => 'its ability tokens',
  killshotAt: ({ killshotAt }) => `the killshot at ${killshotAt}`,
  deaths: ({ deaths }) => plural(deaths, 'skull'),
  flipped: ({ flipped }) => (flipped ? 'flipped' : 'not flipped'),
  adjustment: () => 'its points by hand',
}

/** A board may break a rule that the table overruled earlier, so only new breaches are objected to. */
export function whyNotCorrectBoard(state: Arena, seat: number, board: Board): Objection {
  if (board.damage.length > capacityOf(board)) {
    return impossible(
      `With the killshot at ${board.killshotAt}, a board holds ${capacityOf(board)} tokens at most.`,
    )
  }
  const old = boardOf(state, seat)
  const ownTokens = ({ damage, marks }: Board) =>
    damage.filter((token) => token === seat).length + (marks[seat] ?? 0)
  if (ownTokens(board) > ownTokens(old)) {
    return refuse('Damage', 'A player never damages or marks themself.')
  }
  if (state.dlc || board.killshotAt >= old.killshotAt) return null
  return refuse('Killshot', 'Without the DLC characters, the killshot is the 11th token.')
}

/** Sets a whole board to match the table. */
export function correctBoard(
  state: Arena,
  { seat, board }: CommandOf<'retype'>,
  context: Context,
): Outcome {
  const refusal = upheld(context, whyNotCorrectBoard(state, seat, board))
  if (refusal) return refusal
  const old = boardOf(state, seat)
  const changed = (Object.keys(PARTS) as (keyof Board)[]).filter(
    (part) => !isEqual(old[part], board[part]),
  )
  if (seat === activeSeat(state) && board.killshotAt > old.killshotAt) takeBackRush(state)
  backdateDamage(state, seat, board)
  state.table.boards[seat] = structuredClone(board)
  state.table.lastHit = null
  if (!state.table.isOver) noteVictim(state, seat)
  return corrected(
    `${nameOf(state, seat)}’s board: ${listed(changed.map((part) => PARTS[part](board))) || 'no change'}`,
  )
}

/** Sets the killshot track. Points already paid stay as they are. */
export function correctTrack(state: Arena, { track }: CommandOf<'retype-track'>): Outcome {
  backdateTrack(state, track)
  state.table.track = structuredClone(track)
  return corrected(
    `the killshot track: ${plural(track.length, 'killshot')}, ${plural(skullsLeft(state), 'skull')} left`,
  )
}

export const whyNotCorrectTurn = (state: Arena, seat: number): Objection =>
  seat === activeSeat(state)
    ? refuse('Turn order', `It is ${nameOf(state, seat)}’s turn already.`)
    : null

/** Makes it another player's turn, without ending this one. */
export function correctTurn(
  state: Arena,
  { seat }: CommandOf<'set-turn'>,
  context: Context,
): Outcome {
  const refusal = upheld(context, whyNotCorrectTurn(state, seat))
  if (refusal) return refusal
  state.table.turn = turnOfSeat(state, seat)
  forgetRushes(state)
  state.table.lastHit = null
  state.lastTurn = null
  return corrected(`it is ${nameOf(state, seat)}’s turn`)
}

export function whyNotCorrectWeapon(
  state: Arena,
  { seat, weapon, to }: CommandOf<'retype-weapon'>,
): Objection {
  const objection = whyNotHeld(state, seat, weapon)
  if (objection) return objection
  return weapon === 'own' && to === 'gone'
    ? refuse('Own weapon', 'An own weapon is never dropped.')
    : null
}

/** Loads, unloads or takes away a held weapon, at no cost. */
export function correctWeapon(
  state: Arena,
  command: CommandOf<'retype-weapon'>,
  context: Context,
): Outcome {
  const refusal = upheld(context, whyNotCorrectWeapon(state, command))
  if (refusal) return refusal
  const { seat, weapon, to } = command
  const { weapons } = gearOf(state, seat)
  const place = weapons.findIndex(({ id }) => id === weapon)
  if (to === 'gone') weapons.splice(place, 1)
  else setLoaded(state, seat, weapon, to === 'loaded')
  return corrected(`${nameOf(state, seat)}: ${weaponOf(state, seat, weapon).name} is ${to}`)
}
