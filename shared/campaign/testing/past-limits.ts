import { LIMITS } from '../../core/fields'
import { forged, textOf } from '../../journal/testing/toy'
import { GAMES } from '../../games/list'
import { newTable } from './table'

function smallCampaign() {
  const table = newTable(GAMES[0])
  table.addPlayer('Ann')
  return table.journal
}

const withState = (change) => () => forged(smallCampaign(), ([{ state }]) => change(state))
const withPatches = (...patches) => forged(smallCampaign(), ([, line]) => (line.patches = patches))
const withLine = (line) => `${textOf(smallCampaign())}${line}\n`
const many = (count, make) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`id${at}`, make(`id${at}`)]))

const side = { playerId: null, label: '', score: 0, place: 1, verdict: 'win', detail: '' }
const match = ({ rulings }, id, notes = '') => ({
  id,
  number: 1,
  title: '',
  status: 'finished',
  startedAt: '2026-01-01T19:00:00Z',
  rulings,
  state: null,
  result: { sides: [side] },
  notes,
  struck: false,
  corrected: false,
  scenarioId: null,
  aftermath: null,
  planId: null,
  historyKey: [0],
  removed: false,
})

/** For each limit on what a save holds: its name, a text that passes it, and words of the refusal. */
export const PAST_LIMITS = [
  ['actions', () => withLine('{}\n'.repeat(LIMITS.actions)), 'more lines than the limit'],
  ['blank lines', () => withLine('\r'.repeat(5 * LIMITS.actions)), 'more lines than the limit'],
  ['line length', () => withLine(`"${'x'.repeat(LIMITS.lineLength)}"`), 'is longer than'],
  ['nesting', () => withLine('['.repeat(LIMITS.lineLength - 1)), 'is nested more than'],
  ['objects', () => withLine(`[${'{},'.repeat(5_000_000)}{}]`), 'objects and lists'],
  [
    'patch path',
    () => {
      const value = JSON.parse(`${'{"a":'.repeat(40)}0${'}'.repeat(40)}`)
      const path = Array(LIMITS.patchPath + 1).fill('a')
      return withPatches(['+', ['a'], value], ['-', path])
    },
    'does not fit',
  ],
  [
    'list length',
    () => {
      const value = Array(LIMITS.listLength + 1).fill(0)
      return withPatches(['+', ['a'], value], ['-', ['a', 0]])
    },
    'does not fit',
  ],
  ['name', withState((state) => (state.title = 'x'.repeat(LIMITS.name + 1))), '200 characters'],
  [
    'notes',
    withState((state) => (state.matches.a = match(state, 'a', 'x'.repeat(LIMITS.notes + 1)))),
    '20000 characters',
  ],
  [
    'players',
    withState((state) => {
      state.players = many(LIMITS.players, (id) => ({
        id,
        name: id,
        number: 1,
        active: true,
        removed: false,
      }))
    }),
    '500 players',
  ],
  [
    'matches',
    withState((state) => (state.matches = many(LIMITS.matches + 1, (id) => match(state, id)))),
    '5000 matches',
  ],
]
