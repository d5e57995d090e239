import fs from 'node:fs'
import path from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { fightOf, gang, survivors } from '@shared/games/project-z/testing/fights'
import { laptopWith, savedAs } from '../testing/phones'
import { contentOf } from '../testing/saves'
import { LOOK_EVERY_MS } from './phones'
import { BURST } from './rates'
import { MAX_BYTES } from './routes'
import { MAX_WAITING } from './seats'

async function evening(options) {
  const fight = fightOf([survivors({ miniatures: 3, grit: 9 }), gang({ miniatures: 3, grit: 9 })])
  const file = savedAs(fight.journal)
  const laptop = await laptopWith(file, options)
  expect(laptop.phones.status.open).toBeNull()
  await laptop.phones.open(null)
  const matchId = fight.matchId()
  const [ann, bo] = fight.state().sides.map(({ playerId }) => playerId)
  const spend = (side = 0) => ({
    type: 'play',
    matchId,
    command: { type: 'spend-grit', side, use: 'other' },
    override: false,
  })
  const grit = (on = laptop) => on.journal().state.matches[matchId].state.sides[0].grit
  return { file, laptop, matchId, ann, bo, spend, grit }
}

describe('joining', () => {
  test('a phone learns only the title and the names until it is let in, and again once removed', async () => {
    const { laptop, ann } = await evening()
    const players = [
      { number: 1, name: expect.stringContaining('Sam') },
      { number: 2, name: expect.stringContaining('Sam') },
    ]
    const door = { type: 'door', title: 'Test', players }
    expect((await laptop.stranger().follow())()).toEqual(door)
    const phone = await laptop.asking(ann)
    const view = await phone.follow()
    const [{ code }] = laptop.phones.status.seats
    expect(view()).toEqual({ type: 'waiting', title: 'Test', name: players[0].name, code })
    laptop.phones.seats.admit(phone.seatId)
    await expect.poll(() => view().seat?.type).toBe('match')
    expect(laptop.phones.status.seats).toMatchObject([{ playerId: ann, isConnected: true }])
    laptop.phones.seats.remove(null)
    await expect.poll(view).toEqual(door)
  })

  test('a token has 192 bits, and is in neither the save nor the profile', async () => {
    const { laptop, file, ann, spend } = await evening()
    const phone = await laptop.seated(ann)
    await phone.do(spend())
    const token = phone.cookie.split('=')[1]
    expect(Buffer.from(token, 'base64url')).toHaveLength(24)
    expect(contentOf(file) + contentOf(path.join(laptop.profile, 'settings.json'))).not.toContain(
      token,
    )
  })

  test('only so many can wait at the door, and each has a code of its own', async () => {
    const { laptop } = await evening()
    for (let count = 0; count < MAX_WAITING; count++) await laptop.asking(null)
    expect(new Set(laptop.phones.status.seats.map(({ code }) => code)).size).toBe(MAX_WAITING)
    expect((await laptop.stranger().post('/api/join', { player: 1 })).status).toBe(429)
    expect((await laptop.stranger().post('/api/join', { player: 99 })).status).toBe(400)
  })

  test('a port that is taken is named as the cause', async () => {
    const { laptop, file } = await evening()
    const address = new URL(laptop.phones.status.open.invitation.url).host
    const second = await laptopWith(file, { address })
    await second.phones.open(null)
    expect(second.phones.status).toMatchObject({
      open: null,
      problem: expect.stringContaining('port'),
    })
  })
})

describe('a tap', () => {
  test('counts once, however often it is sent, and after a restart too', async () => {
    const { laptop, file, ann, spend, grit } = await evening()
    const phone = await laptop.seated(ann)
    const id = 'one-and-the-same'
    const seen = laptop.seenNow(spend())
    const replies = await Promise.all([1, 2, 3].map(() => phone.do(spend(), { id })))
    expect(JSON.parse(contentOf(file).trim().split('\n').at(-1))).toMatchObject({
      tap: id,
      by: `player:${ann}`,
    })
    laptop.quit()

    const again = await laptopWith(file, { profile: laptop.profile })
    await expect.poll(() => again.phones.status.open).not.toBeNull()
    replies.push(
      await phone.do(spend(), { id, seen }),
      await phone.do(spend(), { id, seen, isWithdrawn: true }),
    )
    expect(replies).toEqual(
      Array(5).fill({ ok: true, seq: again.journal().lastSeq, text: 'survivors spends 1 Grit' }),
    )
    expect((await phone.do(spend(), { seen, isWithdrawn: true })).message).toContain(
      'never reached',
    )
    expect(grit(again)).toBe(8)
  })

  test('can be undone by its own phone, while it is the latest', async () => {
    const { laptop, matchId, ann, bo, spend, grit } = await evening()
    const own = await laptop.seated(ann)
    const other = await laptop.seated(bo)
    const undo = (phone, { seq }) => phone.tap({ type: 'undo', matchId, seq })
    const first = await own.do(spend())
    const second = await other.do(spend(1))
    expect((await undo(own, first)).ok).toBe(false)
    expect((await undo(own, second)).ok).toBe(false)
    expect((await undo(other, second)).ok).toBe(true)
    expect((await undo(own, first)).ok).toBe(true)
    await laptop.dispatch(spend())
    expect((await undo(own, { seq: laptop.journal().lastSeq })).ok).toBe(false)
    expect(grit()).toBe(8)
  })

  test('that cannot be saved says so, and names no folder', async () => {
    const { laptop, file, ann, spend, grit } = await evening()
    const phone = await laptop.seated(ann)
    fs.appendFileSync(file, 'another program\n')
    expect(await phone.do(spend())).toEqual({
      ok: false,
      message: 'The laptop could not save that. Try it there, to see why.',
    })
    expect(grit()).toBe(9)
  })
})

describe('phones are cut off', () => {
  test('when the file turns out to have lost play', async () => {
    const { laptop, file, ann, spend } = await evening()
    const earlier = contentOf(file)
    await (await laptop.seated(ann)).do(spend())
    laptop.quit()
    fs.writeFileSync(file, earlier)
    await laptopWith(file, { profile: laptop.profile })
    expect(JSON.parse(contentOf(path.join(laptop.profile, 'settings.json'))).phones).toBeNull()
  })

  const expectCutOff = (phone) => expect(phone.request('/')).rejects.toThrow('ECONNREFUSED')

  test('by the switch, and by another campaign, and stay so', async () => {
    const { laptop, file, ann } = await evening()
    const first = await laptop.seated(ann)
    laptop.phones.close()
    await expectCutOff(first)
    await laptop.phones.open(null)
    expect(laptop.phones.status.seats).toEqual([])
    const second = await laptop.seated(ann)
    await laptop.open(savedAs(laptop.journal(), 'A copy'))
    await laptop.open(file)
    expect(laptop.phones.status.open).toBeNull()
    await expectCutOff(second)
  })

  test('by the next day', async () => {
    const { laptop, file, ann } = await evening()
    await laptop.seated(ann)
    laptop.quit()
    const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 13 * 60 * 60_000)
    onTestFinished(() => clock.mockRestore())
    await laptopWith(file, { profile: laptop.profile })
    expect(JSON.parse(contentOf(path.join(laptop.profile, 'settings.json'))).phones).toBeNull()
  })
})

describe('the link', () => {
  test('tells each phone when the laptop opens another campaign', async () => {
    const { laptop, ann } = await evening()
    const stream = await (await laptop.seated(ann)).follow()
    await laptop.open(savedAs(laptop.journal(), 'A copy'))
    await expect
      .poll(stream.all)
      .toContain('event: farewell\ndata: The laptop has left this campaign')
  })

  test('renews a seat’s cookie while it is in use', async () => {
    const { laptop, ann } = await evening()
    const phone = await laptop.seated(ann)
    for (const response of [await phone.open('/api/view'), await phone.post('/api/tap', {})]) {
      expect(response.headers['set-cookie'][0]).toContain(`${phone.cookie}; Max-Age=86400`)
      response.destroy?.()
    }
  })

  test('notices that its network has gone, and keeps the seats through a restart until it is back', async () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
    onTestFinished(() => void vi.useRealTimers())
    const home = [{ name: 'Wi-Fi', address: '127.0.0.1' }]
    let networks = home
    const findNetworks = () => networks
    const { laptop, file, ann } = await evening({ findNetworks })
    const phone = await laptop.seated(ann)
    networks = []
    vi.advanceTimersByTime(LOOK_EVERY_MS)
    expect(laptop.phones.status).toMatchObject({
      isCutOff: true,
      problem: expect.stringContaining('has left'),
    })

    laptop.quit()
    const { phones } = await laptopWith(file, { profile: laptop.profile, findNetworks })
    expect(phones.status).toMatchObject({ open: null, isCutOff: true })
    networks = home
    vi.advanceTimersByTime(LOOK_EVERY_MS)
    await vi.waitFor(() => expect(phones.status.seats).toHaveLength(1))
    expect(phones.status).toMatchObject({ isCutOff: false, problem: null })
    expect((await phone.follow())().type).toBe('seated')
  })
})

describe('play goes on past', () => {
  test('a wrong Host or Origin', async () => {
    const { laptop, ann, spend, grit } = await evening()
    const phone = await laptop.seated(ann)
    const tap = {
      id: 'from-elsewhere',
      action: { type: 'do', command: spend() },
      isWithdrawn: false,
    }
    const elsewhere = { host: 'other.test', origin: 'http://other.test' }
    for (const headers of [
      elsewhere,
      { origin: elsewhere.origin },
      { origin: 'null' },
      { origin: '' },
    ]) {
      expect((await phone.post('/api/tap', tap, headers)).status).toBe(403)
    }
    for (const route of ['/', '/api/view']) {
      expect((await phone.request(route, { headers: { host: 'other.test' } })).status).toBe(403)
    }
    expect(grit()).toBe(9)
    expect((await phone.do(spend())).ok).toBe(true)
  })

  test('a path outside the page', async () => {
    const { laptop } = await evening()
    const phone = laptop.stranger()
    const page = await phone.request('/')
    expect(page.text).toBe('<p>The page')
    expect(page.headers['content-security-policy']).toContain("default-src 'none'")
    for (const route of [
      '/../settings.json',
      '/%2e%2e/settings.json',
      '/..%2fsettings.json',
      '/..\\settings.json',
      '/index.html',
      '/api/dispatch',
    ]) {
      expect((await phone.request(route)).status, route).toBeOneOf([400, 404])
    }
  })

  test('a body that is too long, or is not a tap', async () => {
    const { laptop, ann, spend } = await evening()
    const phone = await laptop.seated(ann)
    const long = 'x'.repeat(MAX_BYTES)
    expect((await phone.post('/api/tap', long)).status).toBe(413)
    expect((await phone.post('/api/tap', long, { 'transfer-encoding': 'chunked' })).status).toBe(
      413,
    )
    expect((await phone.request('/api/tap', { method: 'POST', body: '{' })).status).toBe(400)
    expect((await phone.do(spend())).ok).toBe(true)
  })

  test('a flood, and a phone that reads nothing', async () => {
    const { laptop, ann, bo, spend } = await evening()
    const phone = await laptop.seated(ann)
    const view = await phone.follow()
    const silent = await (await laptop.seated(bo)).open('/api/view')
    silent.pause().on('error', () => {})
    // With the clock held, no bucket fills again.
    const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now())
    onTestFinished(() => clock.mockRestore())
    const flooder = laptop.stranger()
    const statuses = []
    while (statuses.length <= BURST) statuses.push((await flooder.request('/')).status)
    expect([statuses[0], statuses.at(-1)]).toEqual([200, 429])
    const { seq } = await phone.do(spend())
    await expect.poll(() => view().seq).toBe(seq)
  }, 30_000)
})
