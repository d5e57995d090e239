import { impossible, type Objection } from '../../../../core/outcome'
import type { Command } from '../commands'
import type { Fight } from '../state'

/** Refuses a command that names a side or miniature that this game does not have. */
export function whyNotTheseIds({ sides, fighters }: Fight, command: Command): Objection {
  const named: Record<string, unknown> = {
    ...command,
    ...('changes' in command && command.changes),
  }
  const targets = command.type === 'attack' ? command.targets.map(({ fighter }) => fighter) : []
  const exceeds = (ids: unknown[], { length }: unknown[]) =>
    ids.some((id) => typeof id === 'number' && id >= length)
  const isUnknown =
    exceeds([named.side, named.by, named.slainBy, named.active], sides) ||
    exceeds([named.fighter, named.attacker, named.holder, named.killer, ...targets], fighters)
  return isUnknown ? impossible('That is not in this game.') : null
}
