import { CHARACTERS } from '../../data/characters'
import type { Setup } from '../start'

/** What to do on the real table. Pieces that the app holds can stay in the box. */
export function layOutChecklist({ seats, dlc, skulls, tracking }: Setup): string[] {
  const usesTokens = tracking === 'killshots'
  const abilityTokens = seats.flatMap(({ character }) => {
    const { name, tokens } = CHARACTERS[character]
    return dlc && tokens
      ? `${name} puts ${tokens.supply} ${tokens.name} tokens on the ability card`
      : []
  })
  return [
    'Lay out the map, with its ammo tiles and weapons',
    'Shuffle the powerups',
    'Each player takes a figure and the cubes shown here',
    usesTokens && 'Each player takes a board and damage tokens',
    usesTokens && `Put ${skulls} skulls on the killshot track`,
    usesTokens && dlc && 'Put each rush tile on the 11th space',
    dlc && 'Each player takes their ability card and own weapon; the rest go back in the box',
    ...abilityTokens,
  ].filter((line) => line !== false)
}
