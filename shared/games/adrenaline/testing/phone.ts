/** What docs/phones.md lets a phone do. */
export const ALLOWED = [
  'attack',
  'rush',
  'token',
  'grab',
  'tile',
  'fire',
  'reload',
  'shot',
  'scope',
  'tagback',
  'end-turn',
]
export const ALLOWED_EDITS = []

/** One player, and the fields that aim a command at their side. */
export function ownerIn({ fighters, table }) {
  const seat = table.turn % fighters.length
  return { playerId: fighters[seat].playerId, fields: { seat, attacker: seat, owner: seat } }
}
