import { byId } from '../../../../core/by-id'
import { impossible, refuse, upheld, type Objection } from '../../../../core/outcome'
import type { Command } from '../commands'
import type { Journey, Survivor } from '../state'

export const isCorrection = ({ type }: Command): boolean => type.startsWith('correct-')

/** Isolation: someone who is cut off can neither help nor be helped. */
export const whyNotTogether = ({ label, isolated }: Survivor): Objection =>
  isolated ? refuse('Isolation', `${label} is cut off from the others. Reunite them first.`) : null

/** These commands may name a Survivor whose player is away. */
const WITHOUT_PLAYER: Command['type'][] = [
  'attend',
  'reunite',
  'close-goal',
  'share-goal',
  'grow',
  'go',
]

function whyNotTakePart(state: Journey, id: string, command: Command): Objection {
  const survivor = byId(state.survivors, id)
  if (!survivor) return impossible('That Survivor is not on this journey.')
  // A dead Survivor's go passes here, so that `survivorGo` can ignore it as a repeated tap.
  if (survivor.death && !isCorrection(command) && command.type !== 'go') {
    return impossible(`${survivor.label} is dead. Untick the box first if that is a mistake.`)
  }
  if (survivor.absent && !isCorrection(command) && !WITHOUT_PLAYER.includes(command.type)) {
    return refuse('Evenings', `${survivor.label} is away tonight. Tick them as here first.`)
  }
  return command.type === 'avert' || command.type === 'hand-over' ? whyNotTogether(survivor) : null
}

/** Checks the Survivors that a command names, so that no rule has to. */
export function whyNotTheseIds(state: Journey, command: Command, override = false): Objection {
  const named = ['who' in command && command.who, 'to' in command && command.to]
  return upheld({ override }, ...named.map((id) => !!id && whyNotTakePart(state, id, command)))
}
