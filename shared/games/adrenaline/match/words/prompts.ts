import { FRENZY_ACTIONS } from '../../data/turn'
import { frenzyActionCount } from '../rules/frenzy'
import { openActions } from '../rules/rush'
import type { Arena } from '../state'

export interface TurnActions {
  count: 1 | 2
  /** `boosted` is an adrenaline or frenzy action. */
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
