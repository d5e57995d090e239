import type { Player } from '@shared/core/game'
import { CHARACTERS } from '@shared/games/adrenaline/data/characters'
import type { Arena } from '@shared/games/adrenaline/match/state'

/** Everyone in the league has a sheet: first those in the match, by seat, and then the others. */
export function subjectsOf(players: Player[], state: Arena | null): { id: string; name: string }[] {
  const playing = (state?.fighters ?? []).flatMap(({ playerId: id, player, character }) =>
    id ? { id, name: `${player} (${CHARACTERS[character].name})` } : [],
  )
  const others = players.filter(({ id, active }) => active && playing.every((one) => one.id !== id))
  return [...playing, ...others]
}
