/** What docs/phones.md lets a phone do. */
export const ALLOWED = ['declare', 'go', 'painkillers', 'reveal']
export const ALLOWED_EDITS = ['write', 'set-photo']

/** One player, and the fields that aim a command at their side. */
export function ownerIn({ survivors }) {
  const { id, playerId } = survivors.find(({ death }) => !death)
  return { playerId, fields: { who: id, id } }
}
