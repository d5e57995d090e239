import type { Command } from '../commands'
import type { Fight } from '../state'

/** Whether the command names a side or miniature that this game does not have. */
export function namesStranger({ sides, fighters }: Fight, command: Command): boolean {
  const named: Record<string, unknown> = {
    ...command,
    ...('changes' in command && command.changes),
  }
  const targets = command.type === 'attack' ? command.targets.map(({ fighter }) => fighter) : []
  const exceeds = (ids: unknown[], { length }: unknown[]) =>
    ids.some((id) => typeof id === 'number' && id >= length)
  return (
    exceeds([named.side, named.by, named.slainBy, named.active], sides) ||
    exceeds([named.fighter, named.attacker, named.holder, named.killer, ...targets], fighters)
  )
}
