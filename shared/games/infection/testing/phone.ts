/** What docs/phones.md lets a phone do. */
export const ALLOWED = ['declare', 'go', 'painkillers', 'reveal']
export const ALLOWED_EDITS = ['write', 'set-photo']

/** One player, and the fields that aim a command at their side. */
export function ownerIn({ survivors }) {
  const { id, playerId } = survivors.find(({ death }) => !death)
  return { playerId, fields: { who: id, id } }
}

function plantOnSheets(sheets, isSpared, mark) {
  for (const sheet of sheets.filter(({ playerId }) => !isSpared(playerId))) {
    sheet.notes = mark
    for (const goal of sheet.goals) goal.text = mark
    sheet.goals.push({ id: 'marked-goal', text: mark, status: 'open' })
    sheet.secrets.push({ id: 'marked-secret', text: mark, told: false })
  }
}

/** Marks all that is private, but for what belongs to those whom `isSpared` names. */
export function plantInMatch(journey, isSpared, mark) {
  plantOnSheets(journey.survivors, isSpared, mark)
  journey.jots.push({ id: 'marked', text: mark, forRecap: false })
  for (const special of journey.fight?.specials ?? []) special.notes = mark
  for (const stage of journey.stages) {
    stage.notes = mark
    stage.specials.push({ id: 'unmet', name: mark, tokens: 1, attack: 'hit', notes: mark })
    stage.equipment.push({ id: 'unseen', name: mark, kind: 'story', range: 'near' })
  }
}

export const plantInRoster = ({ survivors }, isSpared, mark) =>
  plantOnSheets(Object.values(survivors), isSpared, mark)
