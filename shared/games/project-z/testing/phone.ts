/** What docs/phones.md lets a phone do. */
// prettier-ignore
export const ALLOWED = [
  'next', 'skip', 'initiative', 'harm', 'recover', 'move', 'escape', 'pick-up', 'value-marker', 'attack',
  'reload', 'spend-grit', 'regain-grit', 'all-hope-lost', 'survival', 'objective',
]
/** The table's own steps, which any player in the game may take. */
export const ALLOWED_TO_RIVALS = ['next', 'skip', 'initiative']
/** Only to give a photo, as roster/photos.test.ts holds. */
export const ALLOWED_EDITS = ['edit-team']

/** One player, and the fields that aim a command at their side. */
export const ownerIn = ({ sides, fighters }) => ({
  playerId: sides[0].playerId,
  fields: {
    side: 0,
    fighter: fighters.findIndex(({ side }) => side === 0),
    attacker: fighters.findIndex(({ side }) => side === 0),
    state: 'played',
    teamId: sides[0].teamId,
    edit: { type: 'set-photo', number: 1, photo: null },
  },
})

/** Random play deals no Survival card, and a phone may play or value only what it holds. */
export function equip({ sides, loot }) {
  loot.unshift({ value: 1, holder: 0, lies: 'placed' })
  const card = { id: 'keys', title: 'Spare Keys', text: '' }
  for (const { survival } of sides) survival.push({ card, bearer: '', state: 'held' })
}

const teamIdOf = ({ roster }, playerId) =>
  Object.values(roster.teams).find((one) => one.playerId === playerId)?.team.id

/** Something that a player writes on their own sheet. */
export function phoneEdit(campaign, playerId, count) {
  const teamId = teamIdOf(campaign, playerId)
  const number = 1 + (count % 2)
  const photo = `${count}`.padStart(64, '0')
  const miniatures = ({ roster }) =>
    roster.teams[teamId]?.team.units.flatMap((unit) => unit.miniatures) ?? []
  return (
    teamId && {
      field: `${teamId} ${number}`,
      value: photo,
      read: (now) => miniatures(now).find((one) => one.number === number)?.photo,
      command: { type: 'edit-team', teamId, edit: { type: 'set-photo', number, photo } },
    }
  )
}

/** A form of the laptop's on the same sheet: what it shows, one change to that, and how it is saved. */
export function laptopForm(campaign, playerId, count) {
  const teamId = teamIdOf(campaign, playerId)
  return {
    open({ roster }) {
      const team = roster.teams[teamId]?.team
      return team && { name: team.name, notes: team.notes }
    },
    field: 'notes',
    owner: teamId,
    value: `Notes ${count}`,
    save: (changes) => ({ type: 'edit-team', teamId, edit: { type: 'describe', changes } }),
  }
}
