import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { onTestFinished } from 'vitest'
import { GAMES } from '@shared/games/list'
import { filledCollection } from '@shared/campaign/testing/played'
import { newTable } from '@shared/campaign/testing/table'
import { act, textOf } from '@shared/journal/testing/toy'
import { SaveFile } from '../files/save-file'
import { Checkpoints, cover } from '../files/checkpoints'

/** A folder that is deleted when the test ends. */
export function scratch() {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'safehouse-test-')))
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true }))
  return folder
}

const itemKind = GAMES.flatMap((game) => game.collection).find(
  (kind) => kind.builtIn.length && kind.duplicate,
)

/** The two kinds of file. `command(n)` is always legal, and differs for each `n`. */
export const SUBJECTS = [
  {
    which: 'campaign',
    name: 'Tuesday.safehouse',
    begin: () => newTable(GAMES[0]).journal,
    command: (n) => ({ type: 'add-player', id: `p${n}`, name: `Żółć 生存者 🧟 ${n}` }),
  },
  {
    which: 'collection',
    name: 'Collection.safehouse-collection',
    begin: () => filledCollection(0),
    command: (n) => ({
      type: 'put',
      kind: itemKind.id,
      items: [itemKind.duplicate(itemKind.builtIn[0], `own-${n}`)],
    }),
  },
]

/** A file of six actions in a new folder, with the state after each of its lines. */
export function savedFile({ name, begin, command, hasCheckpoint = false }) {
  const journal = begin()
  const states = [journal.state]
  for (const action of [command(1), command(2), command(3), command(4), 'undo', 'redo']) {
    states.push(act(journal, action).state)
  }
  const file = path.join(scratch(), 'Safehouse', name)
  fs.mkdirSync(path.dirname(file))
  fs.writeFileSync(file, textOf(journal))
  const { kind, contents } = journal
  const checkpoints = new Checkpoints(scratch(), 'build')
  /** A checkpoint that does not fit is deleted, so each reading gets it back. */
  function reading() {
    if (!hasCheckpoint) return {}
    checkpoints.write(file, cover(Buffer.from(textOf(journal))), journal)
    return { checkpoints }
  }
  const open = () => SaveFile.open(kind, file, reading())
  return { file, reading, kind, states, lines: contents.lines, text: textOf(journal), open }
}

export const contentOf = (file) => fs.readFileSync(file, 'utf8')

/** As a sync program does it: a new file is renamed over the old one. */
export function swapIn(file, text) {
  fs.writeFileSync(`${file}.part`, text)
  fs.renameSync(`${file}.part`, file)
}
