import { listed } from '../../../../core/words'
import { FRENZY_ACTIONS } from '../../data/turn'
import { activeSeat, fullNameOf, hasTheTurn, isGone, nameOf, phaseOf, seatsOf } from '../lookups'
import { firstFrenzySeat, frenzyActionCount } from '../rules/frenzy'
import { openActions } from '../rules/rush'
import { turnOrder } from '../rules/turn-order'
import type { Arena } from '../state'

export interface TurnActions {
  count: 1 | 2
  /** `boosted` marks an adrenaline or frenzy action. */
  choices: { text: string; boosted: boolean }[]
}

/** The actions that a seat chooses from on its turn. */
export function actionsOf(state: Arena, seat: number): TurnActions {
  if (state.table.frenzyFrom !== null) {
    const count = frenzyActionCount(state, seat)
    return { count, choices: FRENZY_ACTIONS[count].map((text) => ({ text, boosted: true })) }
  }
  const { grab, shot } = openActions(state, seat)
  return {
    count: 2,
    choices: [
      { text: 'Move 3', boosted: false },
      { text: `Move ${grab ? 2 : 1} and grab`, boosted: grab },
      { text: shot ? 'Move 1 and shoot' : 'Shoot', boosted: shot },
    ],
  }
}

export const describeActions = ({ count, choices }: TurnActions): string =>
  `${count === 2 ? 'Two' : 'One'} of: ${choices.map(({ text }) => text).join(' · ')}`

/** Who gets which actions in the frenzy, in turn order. Empty before it begins. */
export function frenzyPrompts(state: Arena): { who: string; actions: string }[] {
  if (state.table.frenzyFrom === null) return []
  const order = turnOrder(seatsOf(state), firstFrenzySeat(state))
  return ([2, 1] as const).flatMap((count) => {
    const seats = order.filter((seat) => frenzyActionCount(state, seat) === count)
    const who = listed(seats.map((seat) => nameOf(state, seat)))
    const actions = `${count === 2 ? 'two' : 'one'} of: ${FRENZY_ACTIONS[count].join('; ')}`
    return who ? { who, actions } : []
  })
}

/** The line at the top of one player's phone. */
export function promptFor(state: Arena, seat: number): string {
  const phase = phaseOf(state)
  if (phase === 'final') return 'The last turn is over'
  if (isGone(state, seat)) return 'You have gone home'
  if (phase === 'flips') return 'The final frenzy begins'
  if (phase === 'killshots') return 'Play on with your tokens'
  return hasTheTurn(state, seat)
    ? 'Your turn'
    : `${fullNameOf(state, activeSeat(state))} is playing`
}

/** What the pad for bare damage says. `asksFor` is what could still be added to the hit just dealt. */
export function hitPrompt(
  state: Arena,
  targets: { seat: number; fromMarks: number }[],
  asksFor: 'damage' | 'marks' | null,
): string {
  const names = targets.map(({ seat, fromMarks }) =>
    fromMarks && !asksFor
      ? `${nameOf(state, seat)} (+${fromMarks} from marks)`
      : nameOf(state, seat),
  )
  if (asksFor) return `Any ${asksFor} for ${listed(names)}?`
  return targets.length ? `At ${listed(names)}` : 'Tap the boards hit, then the damage.'
}
