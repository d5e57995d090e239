import { gameOf } from '../../games/list'
import { openSheetText } from '../../sheets/sheet-source'
import { tableOf } from '../table'
import { namesIn, peopleIn } from '../names'
import { planImport } from '../plan'
import { readResults } from '../read'
import { writeResults } from '../write'

const eveningOf = (time) => time.slice(0, 10)
const timeOn = (day) => `${day}T12:00:00.000Z`

/** Plans an import as the dialog does. `app` is anything with a journal and new ids. */
export function planned(app, input, { answers = {}, choices = {}, sameness = {} } = {}) {
  const source = typeof input === 'string' ? openSheetText(input) : input
  if (!source.ok) return source
  const campaign = app.journal.state
  const game = gameOf(campaign)
  const tables = source.grids.map((grid) => tableOf(grid, game, new Map(Object.entries(choices))))
  const read = readResults(tables, game, answers)
  if (!read.ok) return read
  const people = peopleIn(campaign, namesIn(read.items), new Map(Object.entries(sameness)))
  const here = { today: '2027-06-01', eveningOf, timeOn, newId: app.newId }
  const plan = planImport(campaign, read.items, people, here)
  return plan.ok ? { ...plan, people, warnings: [...read.warnings, ...plan.warnings] } : plan
}

export function imported(app, input, options?) {
  const plan = planned(app, input, options)
  if (!plan.ok) throw new Error(plan.message)
  app.run(plan.command)
  return plan
}

export const csvOf = ({ journal }) => writeResults(journal.state, eveningOf).slice(1)
