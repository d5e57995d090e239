import fs from 'node:fs'
import path from 'node:path'
import { crc32 } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { beginCampaign } from '@shared/campaign/season/begin'
import { GAMES } from '@shared/games/list'
import { textOf } from '@shared/journal/testing/toy'
import { backUp, backupFolder } from '../files/backups'
import { bytesOf } from '../files/disk'
import { Settings } from '../files/settings'
import { contentOf, savedFile, scratch, SUBJECTS, swapIn } from '../testing/saves'
import { openCopyAt } from './copies'
import { moveHere } from './housekeeping'
import { Library } from './library'
import { backupsOnOffer, restore, startAfresh } from './restoring'

const [CAMPAIGN, COLLECTION] = SUBJECTS

/** A saved file, and a way to launch Safehouse again and again on one profile. */
function home(subject) {
  const saved = savedFile(subject)
  const settings = path.join(scratch(), 'settings.json')
  const folder = path.dirname(saved.file)
  async function launch() {
    const library = new Library(new Settings(settings), folder)
    const opening = await (subject === CAMPAIGN
      ? library.openCampaign(saved.file)
      : library.openCollection())
    return { library, opening }
  }
  return {
    ...saved,
    settings,
    folder,
    launch,
    upTo: (seq) => bytesOf(saved.lines.slice(0, seq + 1)),
  }
}

describe.each(SUBJECTS)('the $which', (subject) => {
  test.each([
    ['damaged', (file) => fs.writeFileSync(file, contentOf(file).replace('"seq":3', '"seq":9'))],
    ['emptied', (file) => fs.writeFileSync(file, '')],
    ['removed', (file) => fs.rmSync(file)],
  ])('is offered its backups when %s, the fullest first', async (_, harm) => {
    const { file, text, launch, upTo } = home(subject)
    for (const seq of [4, 6, 1]) backUp(file, upTo(seq))
    harm(file)
    const { library, opening } = await launch()
    expect(opening.backups.map(({ last }) => last.seq)).toEqual([6, 4, 1])
    const restored = await restore(library, subject.which, file, opening.backups[0].name)
    expect([contentOf(restored.path), restored.rescued]).toEqual([text, null])
  })

  test('is offered the other backups when one will not open', async () => {
    const { file, text, launch, upTo } = home(subject)
    backUp(file, upTo(4))
    const bad = backUp(file, Buffer.from(text.replace('"seq":2', '"seq":9')))
    const { library } = await launch()
    const failure = await restore(library, subject.which, file, path.basename(bad))
    expect(failure).toMatchObject({ status: 'failed', backups: [{ last: { seq: 4 } }] })
  })

  test('is offered its rescued play at each launch, until the user decides', async () => {
    const { file, launch, upTo } = home(subject)
    const first = await launch()
    swapIn(file, upTo(2))
    first.library.close()
    const rescued = { name: expect.stringContaining('rescued'), last: { seq: 6 } }
    expect((await launch()).opening).toMatchObject({ seq: 2, rescued })
    const { library, opening } = await launch()
    expect(opening.rescued).toMatchObject(rescued)
    library.rescues.settle(file)
    expect((await launch()).opening.rescued).toBeNull()
  })

  test('is offered a routine backup only if that has play which it lacks, on any profile', async () => {
    const { file, settings, launch, upTo } = home(subject)
    backUp(file, upTo(4))
    expect((await launch()).opening.rescued).toBeNull()
    swapIn(file, upTo(3))
    fs.rmSync(path.dirname(settings), { recursive: true })
    expect((await launch()).opening.rescued.last.seq).toBe(4)
  })
})

test('a new campaign does not inherit a deleted namesake’s backups', async () => {
  const { file, launch, upTo } = home(CAMPAIGN)
  backUp(file, upTo(6))
  fs.rmSync(file)
  const origin = { id: 'new', at: '2027-01-01T00:00:00.000Z', checksum: crc32 }
  const namesake = Buffer.from(textOf(beginCampaign(GAMES[0], 'Tuesday', origin)))
  const { library } = await launch()
  const made = await library.addCampaign('Tuesday', namesake)
  expect(backupsOnOffer(library, 'campaign', made.path)).toEqual([])
  expect(backupsOnOffer(library, 'campaign', file)).toHaveLength(1)

  fs.writeFileSync(file, namesake)
  expect(backupsOnOffer(library, 'campaign', file)).toEqual([])
  expect((await launch()).opening.rescued).toBeNull()
})

test('a lost collection or folder is said, and nothing is made until the user asks', async () => {
  const { file, folder, launch } = home(COLLECTION)
  await launch()
  fs.rmSync(file)
  expect((await launch()).opening.missing).toBe('collection')
  fs.rmSync(folder, { recursive: true })
  const { library, opening } = await launch()
  expect(opening).toMatchObject({ missing: 'folder', cause: expect.stringContaining(folder) })
  expect((await library.addCampaign('New', Buffer.from(''))).missing).toBe('folder')
  expect(fs.existsSync(folder)).toBe(false)
  await startAfresh(library)
  expect((await launch()).opening).toMatchObject({ status: 'open', seq: 0 })
})

test('the open collection is what goes on when its folder is lost', async () => {
  const { file, text, folder, launch } = home(COLLECTION)
  const { library } = await launch()
  fs.rmSync(folder, { recursive: true })
  expect((await library.openCollection()).missing).toBe('folder')
  expect(fs.existsSync(folder)).toBe(false)
  await startAfresh(library)
  expect(contentOf(file)).toBe(text)
})

test('settings that are cut anywhere are known to be, and the folder is kept if it can be', () => {
  const file = path.join(scratch(), 'settings.json')
  const settings = new Settings(file)
  expect(settings.values.wasDamaged).toBe(false)
  settings.update({ folder: 'E:\\Our "games"' })
  const text = contentOf(file)
  for (let length = 0; length < text.length; length++) {
    fs.writeFileSync(file, text.slice(0, length))
    const folder = length >= text.indexOf(',') ? 'E:\\Our "games"' : null
    expect(new Settings(file).values).toMatchObject({ wasDamaged: true, folder })
  }
})

test('a campaign moves to a new folder with its backups, and overwrites nothing', async () => {
  const { file, text, folder, launch, upTo } = home(CAMPAIGN)
  backUp(file, upTo(4))
  const { library } = await launch()
  const next = scratch()
  const namesake = path.join(next, 'Tuesday.safehouse')
  fs.writeFileSync(namesake, 'Another')
  await library.moveTo(next)
  expect(library.folder.list().find((one) => one.path === file).elsewhere).toBe(folder)
  const { to, opening } = await moveHere(library, file)
  library.close()
  expect([contentOf(to), opening.path, contentOf(namesake)]).toEqual([text, to, 'Another'])
  expect(backupsOnOffer(library, 'campaign', to)).toHaveLength(1)
  expect([file, backupFolder(file)].filter(fs.existsSync)).toEqual([])
})

describe('a copy as of any line', () => {
  test('is the campaign as it then was, also out of Redo’s reach', async () => {
    const { file, states, launch } = home(CAMPAIGN)
    const { library } = await launch()
    const save = library.campaign.file
    for (const act of [() => save.step('undo'), () => save.dispatch(CAMPAIGN.command(9))]) {
      states.push(act().state)
    }
    const before = contentOf(file)
    for (let seq = 1; seq < states.length; seq++) {
      const copy = JSON.parse((await openCopyAt(library, save.journal, seq)).state)
      expect(copy).toEqual({ ...states[seq], title: expect.stringMatching(/^Test \(as of /) })
    }
    expect(contentOf(file)).toBe(before)
  })

  test.each(GAMES)('reaches back before an upgrade, in $name', async ({ id }) => {
    const { file, launch } = home(CAMPAIGN)
    const old = contentOf(`e2e/fixtures/version-1/${id}.safehouse`).trim().split('\n')
    const untitled = ({ state }) => ({ ...JSON.parse(state), title: '' })
    fs.writeFileSync(file, bytesOf(old))
    const { library } = await launch()
    const { journal } = library.campaign.file
    for (const seq of [1, old.length >> 1, old.length - 1, old.length]) {
      const then = await library.addCampaign('Then', bytesOf(old.slice(0, seq + 1)))
      expect(untitled(await openCopyAt(library, journal, seq))).toEqual(untitled(then))
    }
  })
})
