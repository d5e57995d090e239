import { produce, type Draft } from 'immer'
import type { Game, GameTypes, PlayContext } from './game'
import type { Outcome } from './outcome'

/** What a command would do, leaving `state` as it is. A refusal gives the same state back. */
export function preview<T extends GameTypes>(
  rules: Pick<Game<T>, 'play'>,
  state: T['state'],
  command: T['command'],
  context: PlayContext<T>,
): { outcome: Outcome; state: T['state'] } {
  let outcome!: Outcome
  const next = produce(state, (draft: Draft<T['state']>) => {
    outcome = rules.play(draft, command, context)
  })
  return { outcome, state: outcome.ok ? next : state }
}
