import { sampleTeam } from '../data/sample-teams'
import { miniaturesOf } from '../roster/team'

/** The ends of the paths of all the free text that the table may read. */
// prettier-ignore
export const PUBLIC_TEXT = [
  'team.name', 'team.notes', 'sides.name', 'sides.player', 'nickname', 'survival.bearer',
  'units.card.title', 'units.card.notes', 'cards.title', 'cards.notes', 'traits', 'weapons.name',
  'scenario.name', 'scenario.notes', 'areas.label', 'objectives.name',
  'project-z-card.title', 'project-z-card.notes', 'project-z-weapon.name',
  'project-z-team.name', 'project-z-team.notes', 'project-z-layout.name',
  'project-z-scenario.name', 'project-z-scenario.notes',
]

const card = (mark) => ({ id: mark(), title: mark(), text: mark() })

/** Uses every command that takes a Survival card, in a game that has just begun. */
export function writeSecrets(table, mark) {
  for (const { team, playerId } of Object.values(table.campaign().roster.teams)) {
    const edit = (edit) => table.editRoster({ type: 'edit-team', teamId: team.id, edit })
    const own = () => card(() => mark(playerId))
    const kept = own()
    const bearers = miniaturesOf(team).slice(0, 1)
    for (const one of [own(), kept]) edit({ type: 'add-survival', bearer: null, card: one })
    for (const { miniature } of bearers) {
      edit({ type: 'add-survival', bearer: miniature.number, card: own() })
    }
    edit({ type: 'update-survival', card: { ...own(), id: kept.id } })
    edit({ type: 'remove-survival', bearer: null, slot: team.survival.length })
  }
  for (const [side, { playerId, survival }] of table.state().sides.entries()) {
    const deal = () => table.play({ type: 'deal-survival', side, card: card(() => mark(playerId)) })
    deal()
    deal()
    table.play({ type: 'survival', side, slot: survival.length, state: 'played' })
  }
}

/** The cards that have been laid on the table. */
export const madePublic = ({ sides }) =>
  sides.flatMap(({ survival }) => survival.filter(({ state }) => state !== 'held'))

/** An item of each kind that holds private text. */
export function secretItems(mark) {
  const team = { ...sampleTeam('survivors', 'team'), survival: [card(mark)] }
  miniaturesOf(team)[0].miniature.stuff.push(card(mark))
  return { 'project-z-survival': card(mark), 'project-z-team': team }
}
