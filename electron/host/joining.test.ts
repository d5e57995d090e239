import fs from 'node:fs'
import path from 'node:path'
import { crc32 } from 'node:zlib'
import { expect, test, vi } from 'vitest'
import { playersOf } from '@shared/campaign/campaign'
import { commitOrThrow } from '@shared/campaign/driver'
import { firstLaptop, textOf } from '@shared/campaign/testing/forks'
import { opened } from '@shared/campaign/testing/released'
import { GAMES } from '@shared/games/list'
import { withOnlyPhotos } from '@shared/journal/without-photos'
import { listBackups } from '../files/backups'
import { nameOf, readPhoto } from '../files/photos'
import { Settings } from '../files/settings'
import { jpegOf } from '../testing/photos'
import { contentOf, scratch, swapIn } from '../testing/saves'
import { haveDiverged, joinCopy, previewJoin } from './joining'
import { Library } from './library'

function givePhoto(one, id, jpeg, name = nameOf(jpeg)) {
  const photo = { name, jpeg: jpeg.toString('base64') }
  commitOrThrow(one.journal, one.journal.preparePhoto(photo, one.now()))
  one.run({ type: 'set-player-photo', id, photo: name })
  return name
}

async function twoFiles(onTheirs?) {
  const base = firstLaptop(GAMES[0])
  const ids = ['Ann', 'Bo'].map(base.addPlayer)
  const [here, there] = [2, 3].map((seed) => base.fork(seed, 1))
  here.addPlayer('Cy')
  there.addPlayer('Dee')
  onTheirs?.(there, ids)
  const folder = scratch()
  const [file, other] = ['Club', 'Theirs'].map((name) => path.join(folder, `${name}.safehouse`))
  fs.writeFileSync(file, textOf(here.journal))
  fs.writeFileSync(other, textOf(there.journal))
  const library = new Library(new Settings(path.join(scratch(), 'settings.json')), folder)
  await library.openCampaign(file)
  const names = () => playersOf(opened(contentOf(file)).state).map(({ name }) => name)
  return { library, file, other, names, here, there }
}

test('a join backs up, brings sound photos, leaves the other file alone and is not taken for lost play', async () => {
  let photos
  const { library, file, other, names } = await twoFiles((there, [ann, bo]) => {
    photos = [givePhoto(there, ann, jpegOf(1)), givePhoto(there, bo, jpegOf(2), 'f'.repeat(64))]
  })
  const [ours, theirs] = [file, other].map(contentOf)
  expect(await haveDiverged([file, other])).toBe(true)
  expect(await previewJoin(library, other, {})).toMatchObject({
    brings: '1 new player and 1 photo',
  })
  expect(contentOf(file)).toBe(ours)

  const { opening } = await joinCopy(library, other, {})
  expect(opening).toMatchObject({ status: 'open', rescued: null, notice: null })
  expect(names()).toEqual(['Ann', 'Bo', 'Cy', 'Dee'])
  expect(photos.map((name) => !!readPhoto(library.campaign.file.journal, name))).toEqual([
    true,
    false,
  ])
  expect(listBackups(file).map((backup) => contentOf(backup.path))).toEqual([ours])
  expect(contentOf(other)).toBe(theirs)
  expect(await haveDiverged([file, other])).toBe(false)
})

test('a question that came up after the preview stops the join', async () => {
  const { library, file, other } = await twoFiles()
  library.campaign.file.dispatch({ type: 'add-player', id: 'late', name: 'Dee' })
  const before = contentOf(file)
  expect(await joinCopy(library, other, {})).toMatchObject({ opening: null, questions: [{}] })
  expect(contentOf(file)).toBe(before)
})

test('the version that a sync program put in the file’s place is joined with the open one', async () => {
  const { library, file, other, names } = await twoFiles()
  swapIn(file, contentOf(other))
  await expect(joinCopy(library, other, {})).rejects.toThrow(/Another program has changed/)
  expect((await joinCopy(library, file, {})).opening).toMatchObject({ rescued: null })
  expect(names()).toEqual(['Ann', 'Bo', 'Cy', 'Dee'])
  expect(await library.openCampaign(file)).toMatchObject({ rescued: null })
})

test('a damaged file is refused with its cause', async () => {
  const { library, file, other } = await twoFiles()
  const before = contentOf(file)
  fs.writeFileSync(other, contentOf(other).replace('Ann', 'Anx'))
  await expect(joinCopy(library, other, {})).rejects.toThrow(/[Ll]ine 2/)
  expect(contentOf(file)).toBe(before)
})

test('at each write of a join, the file is either all ours or all of both', async () => {
  const { library, other, names } = await twoFiles()
  const seen = new Set()
  const spies = ['writeSync', 'fsyncSync', 'renameSync', 'linkSync', 'rmSync'].map((name) => {
    const real = fs[name]
    return vi.spyOn(fs, name).mockImplementation((...args) => {
      seen.add(names().join())
      return real(...args)
    })
  })
  await joinCopy(library, other, {}).finally(() => spies.forEach((spy) => spy.mockRestore()))
  expect([...seen]).toEqual(['Ann,Bo,Cy', 'Ann,Bo,Cy,Dee'])
})

test('a copy without its removed photos opens, undoes, joins, and takes the same photo again', async () => {
  let removed
  const { here, there, library, other } = await twoFiles((one, [ann]) => {
    removed = givePhoto(one, ann, jpegOf(1))
    givePhoto(one, ann, jpegOf(2))
  })
  const text = `${withOnlyPhotos(there.journal.contents, [nameOf(jpegOf(2))], crc32).join('\n')}\n`
  expect(text).not.toContain(jpegOf(1).toString('base64'))
  const sent = opened(text)
  expect(sent.state).toEqual(there.journal.state)
  expect(sent.prepareStep('undo', here.now()).ok).toBe(true)
  expect(sent.preparePhoto({ name: removed, jpeg: 'AA==' }, here.now()).ok).toBe(true)
  fs.writeFileSync(other, text)
  expect((await previewJoin(library, other, {})).brings).toBe('1 new player and 1 photo')
})
