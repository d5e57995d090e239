import { seeded } from '../../../core/dice'
import { blankStage } from '../data/stage'
import { simulatedCommand } from '../director/simulation'
import { blankSheet, sheetOf } from '../roster/sheet'

/** The ends of the paths of all the free text that the table may read. */
// prettier-ignore
export const PUBLIC_TEXT = [
  'survivors.name', 'survivors.label', 'survivors.player', 'sheets.name', 'concept',
  'card.name', 'items.name', 'lost.name', 'gained.name', 'about', 'death.when', 'death.by',
  'from', 'stages.name', 'found.name', 'test.purpose', 'evenings.foes', 'evenings.name', 'changes.told.text',
  'fight.specials.name', 'fight.equipment.name', 'met.name', 'fights.end', 'taken.text',
  'modifier.label', 'modifiers.label', 'obstacles.label',
  'infection-weapon.name', 'infection-group.name', 'infection-journey.title',
]

const special = (id, mark) => ({ id, name: mark(), tokens: 1, attack: 'hit', notes: mark() })

const plan = (stage, mark) => ({
  ...stage,
  notes: mark(),
  specials: [special(`${stage.id}-special`, mark)],
  equipment: [{ id: `${stage.id}-piece`, name: mark(), kind: 'story', range: 'near' }],
})

const story = (id, mark) => ({
  notes: mark(),
  goals: [{ id: `${id}-goal`, text: mark(), status: 'open' }],
  secrets: [{ id: `${id}-secret`, text: mark(), told: false }],
})

function writeNotebook({ run, newId, state }, mark) {
  const scene = newId()
  const torn = newId()
  const write = (id, changes) => run({ type: 'write-page', id, changes })
  write(scene, { kind: 'scene', title: mark(), text: mark(), stageId: state().stages[0].id })
  write(scene, { text: `${mark()}\n> ${mark()}`, isDone: true })
  write(state().survivors[0].id, { kind: 'person', text: mark() })
  write(torn, { kind: 'place', title: mark() })
  run({ type: 'remove-page', id: torn })
}

/** Hands a planned stage to Safehouse for one Fight's start, with all that it reads aloud. */
function playDirected({ play, state, rulings }) {
  const random = seeded(1)
  play({ type: 'set-director', isOn: true })
  while (!state().fight) play(simulatedCommand(state(), rulings(), random))
  play({ type: 'end-fight' })
  play({ type: 'set-director', isOn: false })
}

/** Uses every command that takes private text, on a journey that has just begun. */
export function writeSecrets(table, mark) {
  const { play, editRoster, newId } = table
  for (const { id, playerId } of table.state().survivors) {
    const sheet = sheetOf(table.campaign().roster.survivors[id])
    editRoster({ type: 'save', sheet: { ...sheet, ...story(newId(), () => mark(playerId)) } })
    editRoster({ type: 'write', id, list: 'secrets', lineId: newId(), text: mark(playerId) })
  }
  for (const [index, stage] of table.state().stages.entries()) {
    play({ type: 'save-stage', stage: plan(stage, mark), index })
  }
  writeNotebook(table, mark)
  const [kept, erased] = [newId(), newId()].map((id) => ({ id, text: mark(), forRecap: false }))
  for (const jot of [kept, erased, { ...kept, text: mark() }]) play({ type: 'jot', jot })
  play({ type: 'erase-jot', id: erased.id })

  const [{ id: who, goals, playerId }] = table.state().survivors
  play({ type: 'close-goal', who, goalId: goals[0].id, status: 'achieved' })
  const other = table.state().survivors[1]
  const goal = { who: other.id, goalId: other.goals[0].id }
  play({ type: 'close-goal', ...goal, status: 'achieved' })
  play({ type: 'share-goal', ...goal })
  const stranger = { ...blankSheet(newId(), table.rulings()), name: 'Roz', playerId }
  const sheet = { ...stranger, ...story(stranger.id, () => mark(playerId)) }
  // Random play may tell some of the stranger's secrets, and one must stay private.
  sheet.secrets = [1, 2, 3, 4, 5].flatMap(() => story(newId(), () => mark(playerId)).secrets)
  play({ type: 'join', sheet, player: '' })
  play({ type: 'start-fight', tokens: 0, specials: [special(newId(), mark)], equipment: [] })
  play({ type: 'end-fight' })
  playDirected(table)
}

/** What the table has been told, or has met. */
export const madePublic = ({ survivors, met, fight }) => [
  survivors.flatMap(({ secrets }) => secrets.filter(({ told }) => told)),
  survivors.flatMap(({ goals }) => goals.filter(({ isPublic }) => isPublic)),
  met,
  fight?.equipment,
]

/** An item of each kind that holds private text. */
export const secretItems = (mark) => ({
  'infection-special': special('special', mark),
  'infection-idea': { id: 'idea', table: 'secret', text: mark() },
  'infection-group': {
    id: 'group',
    name: 'Us',
    sheets: [{ ...blankSheet('ada', { 'stat-points': 10 }), name: 'Ada', ...story('ada', mark) }],
  },
  'infection-journey': {
    id: 'journey',
    title: 'North',
    from: 'Home',
    stages: [plan(blankStage('stage', 'Pier'), mark)],
  },
})
