import { outcomesOf, type FighterOutcome } from '@shared/games/project-z/match/offers/fighter'
import { actionOffers } from '@shared/games/project-z/match/offers/offers'
import type { Fight } from '@shared/games/project-z/match/state'

export type FighterAction = FighterOutcome & { key?: string }

/** What an attack can come to. */
export const RESULTS = [
  { value: null, label: 'Unharmed', key: 'H' },
  { value: 'shocked', label: 'Shocked', key: 'S' },
  { value: 'slain', label: 'Slain', key: 'X' },
] as const

const RIVAL_KEYS = ['X', 'V', 'B']
const MOVES = {
  move: { label: 'Moves', key: 'M' },
  run: { label: 'Runs 4″', key: 'F' },
  maverick: { label: 'Maverick move (1 Grit)', key: 'K' },
}

/** The buttons that say what happened to a miniature. */
export function outcomeActions(fight: Fight, fighter: number): FighterAction[] {
  const rivalKeys = [...RIVAL_KEYS]
  return outcomesOf(fight, fighter).map((outcome, index) => {
    const { command } = outcome
    if (command.type !== 'harm') return { ...outcome, key: command.type === 'recover' ? 'R' : 'E' }
    if (command.result === 'shocked') return { ...outcome, key: index ? undefined : 'S' }
    return { ...outcome, key: command.by === 'zombies' ? 'Z' : rivalKeys.shift() }
  })
}

/** The buttons for moves and reloading, which only the detailed tracker shows. */
export function detailActions(fight: Fight, fighter: number): FighterAction[] {
  const { moves, reloads } = actionOffers(fight, fighter)
  const actions = moves.map(({ command }): FighterAction => ({ ...MOVES[command.how], command }))
  for (const [index, { weapon, ways }] of reloads.entries()) {
    const name = reloads.length > 1 ? ` ${weapon}` : ''
    for (const { command } of ways) {
      const byGrit = command.by === 'grit'
      const key = byGrit && index === 0 ? 'O' : undefined
      actions.push({ label: `Reload${name}: ${byGrit ? 'Grit' : 'card'}`, key, command })
    }
  }
  return actions
}
