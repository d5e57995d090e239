import { corrected, impossible, upheld, type Outcome } from '../../../../../core/outcome'
import type { CommandOf, Context } from '../../commands'
import { nameOf } from '../../lookups'
import type { Arena } from '../../state'
import { describeAwards } from '../../words/recap'
import { whenOf } from '../../words/report'
import { killshotSpaceOf, whyNotTheseTokens } from '../killshots'
import { scoreBoard } from '../scoring'

/** Sets the tokens of a board that was scored earlier. Its points and its place on the track follow. */
export function correctKill(
  state: Arena,
  { kill, damage, overkill }: CommandOf<'correct-kill'>,
  context: Context,
): Outcome {
  const killed = state.killed[kill]
  if (!killed) return impossible('There was no such killshot.')
  const read = { victim: killed.victim, damage, overkill }
  const refusal = upheld(context, whyNotTheseTokens(state, read))
  if (refusal) return refusal
  const killer = damage[killshotSpaceOf(read) - 1] ?? killed.killer
  const { track } = state.table
  // A track that was corrected by hand may no longer line up with the killshots.
  if (track[kill]?.seat === killed.killer) track[kill] = { seat: killer, tokens: overkill ? 2 : 1 }
  Object.assign(killed, { damage, overkill, killer })
  state.lastTurn = null
  const text = `${nameOf(state, killed.victim)} fell to ${nameOf(state, killer)}, for ${describeAwards(state, scoreBoard(killed))}`
  return corrected(text, {
    type: 'moment',
    when: whenOf(state, killed.turn, kill + 1),
    text: `Corrected: ${text}`,
  })
}
