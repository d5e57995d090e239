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
  'powerup',
  'end-turn',
]
export const ALLOWED_EDITS = []

/** One player, and the fields that aim a command at their side. */
export function ownerIn({ fighters, table }) {
  const seat = table.turn % fighters.length
  return { playerId: fighters[seat].playerId, fields: { seat, attacker: seat, owner: seat } }
}

/** A player has no sheet to write on, only their photo. */
export const phoneEdit = () => null

/** A form of the laptop's: what it shows, one change to that, and how it is saved. */
export const laptopForm = (_, playerId) => ({
  open: ({ roster: { seating, sittingOut } }) => ({ seating, sittingOut }),
  field: 'sittingOut',
  owner: 'line-up',
  value: [playerId],
  save: (seating) => ({ type: 'seat', ...seating }),
})
