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

const marked = (mark) => ({ id: 'marked', title: mark, text: mark })

/** Marks all that is private, but for what belongs to those whom `isSpared` names. */
export function plantInMatch(fight, isSpared, mark) {
  fight.scenario.notes = mark
  for (const side of fight.sides.filter(({ playerId }) => !isSpared(playerId))) {
    for (const held of side.survival) held.card = marked(mark)
    side.survival.push({ card: marked(mark), bearer: '', state: 'held' })
  }
}

export function plantInRoster({ teams }, isSpared, mark) {
  for (const { team, playerId } of Object.values(teams)) {
    if (isSpared(playerId)) continue
    team.notes = mark
    team.survival = [marked(mark)]
    for (const miniature of team.units.flatMap((unit) => unit.miniatures)) {
      miniature.stuff = [marked(mark)]
    }
  }
}
