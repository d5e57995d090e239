import fs from 'node:fs'
import path from 'node:path'
import { describe, expect, test } from 'vitest'
import { GAMES } from '@shared/games/list'
import { toolsOf } from '@shared/games/tools'
import { club, PAIRED } from '@shared/campaign/testing/club'
import { newTable } from '@shared/campaign/testing/table'
import { textOf } from '@shared/journal/testing/toy'
import { backUp, backupFolder, fullestFirst, listBackups } from '../files/backups'
import { safeStem } from '../files/names'
import { Library } from './library'
import { Settings } from '../files/settings'
import { contentOf, savedFile, scratch, SUBJECTS, swapIn } from '../testing/saves'

const libraryIn = (folder) =>
  new Library(new Settings(path.join(scratch(), 'settings.json')), folder)

const backupTexts = (file) =>
  listBackups(file).map(({ name }) => contentOf(path.join(backupFolder(file), name)))

describe.each(SUBJECTS)('the $which', (subject) => {
  async function opened() {
    const saved = savedFile(subject)
    const library = libraryIn(path.dirname(saved.file))
    const open = () =>
      subject.which === 'campaign' ? library.openCampaign(saved.file) : library.openCollection()
    await open()
    return { ...saved, library, open }
  }

  test('is rescued before an older version that replaced it is opened', async () => {
    const { file, text, lines, open } = await opened()
    swapIn(file, lines.slice(0, 3).join('\n'))
    expect((await open()).notice).toContain('rescued')
    expect(backupTexts(file)).toEqual([text])
  })

  test('is rescued on quitting if its file has gone', async () => {
    const { file, text, library } = await opened()
    fs.rmSync(file)
    library.close()
    expect(backupTexts(file)).toEqual([text])
  })

  test('needs no rescue from a version that carries it on', async () => {
    const { file, library, open } = await opened()
    const other = libraryIn(library.folder.path).holder(subject.which)
    await other.open(file)
    other.file.dispatch(subject.command(9))
    expect((await open()).notice).toBeNull()
    library.close()
    expect(backupTexts(file)).toEqual([])
  })
})

test('a changed collection is backed up on quitting', async () => {
  const library = libraryIn(scratch())
  await library.openCollection()
  library.collection.file.dispatch(SUBJECTS[1].command(1))
  library.close()
  expect(backupTexts(library.folder.collectionPath)).toEqual([
    contentOf(library.folder.collectionPath),
  ])
})

test('opening a backup gives a copy to play on', async () => {
  const { file, text } = savedFile(SUBJECTS[0])
  const opening = await libraryIn(path.dirname(file)).openCampaign(backUp(file, Buffer.from(text)))
  expect(opening.path).toBe(path.join(path.dirname(file), 'Tuesday (restored).safehouse'))
  expect(contentOf(opening.path).startsWith(text)).toBe(true)
  expect(JSON.parse(opening.state).title).toBe('Test (restored)')
})

test('a backup says which match or action it follows', () => {
  const table = club(2)
  const file = path.join(scratch(), 'League.safehouse')
  function lastDeed() {
    const backup = backUp(file, Buffer.from(textOf(table.journal)))
    return fullestFirst(listBackups(file)).find(({ name }) => backup.endsWith(name)).last.after
  }
  expect(lastDeed()).toBe('“P1 joins”')
  table.record(table.ids, [2, 1], { title: 'Match 7' })
  expect(lastDeed()).toBe('Match 7')
  table.undo()
  expect(lastDeed()).toMatch(/^undoing “.*Match 7/)
  toolsOf(PAIRED).playAtRandom(table)
  expect(lastDeed()).toBe(table.journal.state.matches[table.matchId()].title)
})

test('titles are kept exactly, each in its own file that every system allows', async () => {
  const library = libraryIn(scratch())
  const files = {}
  for (const title of ['Who? Us: 1/2', 'CON', 'end.', 'Tuesday', 'Tuesday', 'TUESDAY', '../..']) {
    const table = newTable(GAMES[0])
    table.run({ type: 'rename', title })
    const opening = await library.addCampaign(title, Buffer.from(textOf(table.journal)))
    files[path.relative(library.folder.path, opening.path)] = JSON.parse(opening.state).title
  }
  expect(files).toEqual({
    'Who Us 1 2.safehouse': 'Who? Us: 1/2',
    '_CON.safehouse': 'CON',
    'end.safehouse': 'end.',
    'Tuesday.safehouse': 'Tuesday',
    'Tuesday (2).safehouse': 'Tuesday',
    'TUESDAY (3).safehouse': 'TUESDAY',
    'Untitled.safehouse': '../..',
  })
  expect(safeStem('🧟'.repeat(100))).toBe('🧟'.repeat(25))
})
