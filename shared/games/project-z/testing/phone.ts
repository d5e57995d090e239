/** What docs/phones.md lets a phone do. */
export const ALLOWED = ['harm', 'recover', 'pick-up', 'spend-grit', 'survival']
/** Only to give a photo, as roster/photos.test.ts holds. */
export const ALLOWED_EDITS = ['edit-team']

/** One player, and the fields that aim a command at their side. */
export const ownerIn = ({ sides, fighters }) => ({
  playerId: sides[0].playerId,
  fields: {
    side: 0,
    fighter: fighters.findIndex(({ side }) => side === 0),
    state: 'played',
    teamId: sides[0].teamId,
    edit: { type: 'set-photo', number: 1, photo: null },
  },
})

/** Random play deals no Survival card, and a phone may play only one that it holds. */
export function equip({ sides }) {
  const card = { id: 'keys', title: 'Spare Keys', text: '' }
  for (const { survival } of sides) survival.push({ card, bearer: '', state: 'held' })
}
