import fs from 'node:fs'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { beginNextSeason } from '@shared/campaign/season/begin'
import { LIMITS } from '@shared/core/fields'
import { PHOTO_LIMITS } from '@shared/core/photo'
import { newOrigin } from '../files/origin'
import { nameOf, readPhoto } from '../files/photos'
import { laptopWith, savedAs } from '../testing/phones'
import { jpegOf } from '../testing/photos'
import { savedFile, SUBJECTS } from '../testing/saves'

async function club() {
  const { file } = savedFile(SUBJECTS[0])
  const laptop = await laptopWith(file)
  await laptop.dispatch({ type: 'add-player', id: 'ann', name: 'Ann' })
  const address = (which = 'campaign') => ({
    which,
    generation: laptop.host.library.holder(which).generation,
  })
  const add = (jpeg, which) => laptop.host.addPhoto('laptop', { ...address(which), jpeg })
  const give = (photo) => laptop.dispatch({ type: 'set-player-photo', id: 'ann', photo })
  const step = (kind) => laptop.host.step('laptop', { ...address(), kind, match: null })
  return { ...laptop, file, add, give, step, photo: () => laptop.journal().state.players.ann.photo }
}

test('a photo is written once, is outside undo, and is there on reopening', async () => {
  const { file, add, give, step, photo, journal, quit } = await club()
  const jpeg = jpegOf(512)
  await give((await add(jpeg)).photo)
  await step('undo')
  expect(photo()).toBeUndefined()
  const { lastSeq } = journal()
  expect(await add(jpeg)).toEqual({ ok: true, photo: nameOf(jpeg) })
  expect(journal().lastSeq).toBe(lastSeq)
  await add(jpegOf(500))
  await step('redo')
  expect(photo()).toBe(nameOf(jpeg))
  quit()
  expect((await laptopWith(file)).host.photo(nameOf(jpeg))).toEqual(jpeg)
})

test.each([
  ['text', Buffer.from('<svg onload="alert(1)"/>')],
  ['nothing', Buffer.alloc(0)],
  ['too wide', jpegOf(PHOTO_LIMITS.storedSide + 1, 10)],
  ['too long', jpegOf(512, 512, PHOTO_LIMITS.storedBytes)],
])('%s is neither stored nor, from a stranger’s save, shown', async (_, bytes) => {
  const { file, add, journal } = await club()
  const before = fs.readFileSync(file, 'utf8')
  expect(await add(bytes)).toMatchObject({ ok: false, message: expect.stringContaining('photo') })
  expect(fs.readFileSync(file, 'utf8')).toBe(before)

  const name = nameOf(bytes)
  journal().commit(journal().preparePhoto({ name, jpeg: bytes.toString('base64') }, newOrigin().at))
  expect((await laptopWith(savedAs(journal()))).host.photo(name)).toBeUndefined()
})

test('a photo that is used comes along from the collection, and into the next season', async () => {
  const { host, add, give, journal } = await club()
  await host.inTurn((library) => library.openCollection())
  const used = jpegOf(512)
  const removed = jpegOf(511)
  await give((await add(removed)).photo)
  await give((await add(used, 'collection')).photo)
  const next = beginNextSeason(journal(), 'Spring', newOrigin(), false)
  expect(readPhoto(next, nameOf(used))).toEqual(used)
  expect(readPhoto(next, nameOf(removed))).toBeUndefined()
})

test('only a player’s phone can send a photo, and only an admitted one can fetch it', async () => {
  const laptop = await club()
  await laptop.phones.open(null)
  const body = jpegOf(512, 512, 100_000)
  const send = (phone, bytes = body) => phone.request('/api/photo', { method: 'POST', body: bytes })
  const statusOf = async (phone) => (await phone.request(`/photos/${nameOf(body)}`)).status
  const ann = await laptop.seated('ann')
  const watcher = await laptop.seated(null)
  const outsiders = [laptop.stranger(), await laptop.asking('ann')]
  for (const phone of [watcher, ...outsiders]) {
    expect((await send(phone, jpegOf(512))).status).toBe(403)
  }
  expect(JSON.parse((await send(ann)).text)).toEqual({ ok: true, photo: nameOf(body) })
  expect(await Promise.all([ann, watcher, ...outsiders].map(statusOf))).toEqual([
    200, 200, 404, 404,
  ])
})

describe('the room for photos', () => {
  const big = (count) => jpegOf(512, 1 + count, PHOTO_LIMITS.storedBytes - 100)

  test('a seat has a quota, and a removed player’s has none', async () => {
    const { phones, seated, dispatch, add, file } = await club()
    await dispatch({ type: 'add-player', id: 'bo', name: 'Bo' })
    await phones.open(null)
    const ann = await seated('ann')
    const bo = await seated('bo')
    const send = async (phone, body) =>
      JSON.parse((await phone.request('/api/photo', { method: 'POST', body })).text)
    const replies = []
    for (let count = 0; count < 8; count++) replies.push(await send(ann, big(count)))
    expect(replies.at(0).ok).toBe(true)
    expect(replies.at(-1).message).toContain('8 MB of photos')
    expect(fs.statSync(file).size).toBeLessThan(PHOTO_LIMITS.bytesFromOnePlayer + 10_000)
    expect([(await send(bo, big(20))).ok, (await add(big(21))).ok]).toEqual([true, true])
    await dispatch({ type: 'remove-player', id: 'bo' })
    expect((await send(bo, jpegOf(100))).ok).toBe(false)
  })

  test('a file has a budget, past which play and undo go on', async () => {
    expect(PHOTO_LIMITS.bytesInOneFile).toBeLessThan(LIMITS.saveBytes / 2)
    const budget = vi.spyOn(PHOTO_LIMITS, 'bytesInOneFile', 'get').mockReturnValue(3_000_000)
    onTestFinished(() => budget.mockRestore())
    const { add, give, step } = await club()
    const { photo } = await add(big(0))
    await add(big(1))
    expect((await add(big(2))).message).toContain('3 MB of photos')
    expect([(await add(big(0))).ok, (await give(photo)).ok, (await step('undo')).ok]).toEqual([
      true,
      true,
      true,
    ])
  })
})
