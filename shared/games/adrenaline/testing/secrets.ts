/** The ends of the paths of all the free text that the table may read. */
// prettier-ignore
export const PUBLIC_TEXT = [
  'fighters.player', 'ability.name', 'ability.text', 'ownWeapon.name', 'ownWeapon.text',
  'effects.name', 'effects.words', 'adrenaline-ability.name', 'adrenaline-ability.text',
  'abilities.name', 'abilities.text', 'ownWeapons.name', 'ownWeapons.text',
  'adrenaline-own-weapon.name', 'adrenaline-own-weapon.text',
]

/** Adrenaline's secrets are numbers and cannot hold a marker text, so a leak shows as a changed view. */
export function writeSecrets(table) {
  for (const [seat, board] of table.state().table.boards.entries()) {
    table.play({ type: 'retype', seat, board: { ...board, adjustment: 77 } })
  }
}

export const madePublic = () => []
export const secretItems = () => ({})
