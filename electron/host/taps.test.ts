import { describe, expect, test } from 'vitest'
import { actorOf } from '@shared/campaign/phone/permit'
import { seatView } from '@shared/campaign/phone/seat-view'
import { viewOf } from '@shared/campaign/view'
import { arena } from '@shared/games/adrenaline/testing/arena'
import { sheetOf } from '@shared/games/infection/roster/sheet'
import { journey } from '@shared/games/infection/testing/journey'
import { fightOf, gang, survivors } from '@shared/games/project-z/testing/fights'
import { laptopWith, savedAs } from '../testing/phones'

let taps = 0

async function eveningOf(table) {
  const laptop = await laptopWith(savedAs(table.journal))
  const { host, journal, seenNow } = laptop
  const matchId = table.matchId()
  const address = { which: 'campaign', generation: host.library.campaign.generation }
  const send = (playerId, action, more) =>
    host.tap(actorOf(playerId), { id: `tap-number-${++taps}`, action, isWithdrawn: false, ...more })
  return {
    ...laptop,
    matchId,
    address,
    now: () => viewOf(journal().state),
    playing: (command) => ({ type: 'play', matchId, command, override: false }),
    /** A tap that is made now, and arrives when the function that this gives is called. */
    stuck(playerId, command, follows = []) {
      const seen = { ...seenNow(command), follows }
      return (more = {}) => send(playerId, { type: 'do', command, seen }, more)
    },
    seat: (playerId) => seatView(journal(), playerId),
    undoOnPhone: (playerId) =>
      send(playerId, { type: 'undo', matchId, seq: seatView(journal(), playerId).undo.seq }),
    step: (kind, match = null) => host.step('laptop', { ...address, kind, match }),
  }
}

const MOVED_ON = { ok: false, message: 'Play has moved on.' }

describe('Adrenaline: a hit that is stuck on Sending', () => {
  async function stuckHit() {
    const table = arena()
    const evening = await eveningOf(table)
    const hit = evening.playing({ type: 'attack', attacker: 0, targets: [1], damage: 6, marks: 0 })
    const { playerId } = table.state().fighters[0]
    const damage = () => evening.now().matches[0].state.table.boards[1].damage.length
    return { ...evening, table, hit, damage, arrive: evening.stuck(playerId, hit) }
  }

  test('is refused once the laptop has entered it', async () => {
    const { dispatch, hit, arrive, damage } = await stuckHit()
    await dispatch(hit)
    expect(await arrive()).toEqual(MOVED_ON)
    expect(damage()).toBe(6)
  })

  test('is refused once the laptop has put it on the board by hand', async () => {
    const { dispatch, playing, table, arrive, damage } = await stuckHit()
    const board = { ...table.board(1), damage: Array(6).fill(0) }
    await dispatch(playing({ type: 'retype', seat: 1, board }))
    expect(await arrive()).toEqual(MOVED_ON)
    expect(damage()).toBe(6)
  })

  test('is refused in a later turn, though it is the same player’s again', async () => {
    const { dispatch, playing, arrive, damage } = await stuckHit()
    for (const turn of [0, 1, 2, 3]) await dispatch(playing({ type: 'end-turn', turn }))
    expect(await arrive()).toEqual(MOVED_ON)
    expect(damage()).toBe(0)
  })

  test('is saved if the laptop has done only something else', async () => {
    const { dispatch, arrive, damage } = await stuckHit()
    await dispatch({ type: 'add-player', id: 'late', name: 'Late' })
    expect((await arrive()).ok).toBe(true)
    expect(damage()).toBe(6)
  })

  test('stays cancelled, though an earlier sending arrives afterwards', async () => {
    const { arrive, damage } = await stuckHit()
    expect((await arrive({ id: 'cancelled', isWithdrawn: true })).ok).toBe(false)
    expect((await arrive({ id: 'cancelled' })).ok).toBe(false)
    expect(damage()).toBe(0)
  })
})

describe('Project Z', () => {
  async function fight() {
    const table = fightOf([survivors({ miniatures: 3 }), gang({ miniatures: 3 })])
    const evening = await eveningOf(table)
    const [ann, bo] = table.state().sides.map(({ playerId }) => playerId)
    const slay = (fighter) =>
      evening.playing({ type: 'harm', fighter, result: 'slain', from: 'melee', by: null })
    return { ...evening, ann, bo, slay }
  }

  test('two taps on one view both count if they are one phone’s, or two players’', async () => {
    const { stuck, ann, bo, slay } = await fight()
    const first = stuck(ann, slay(0))
    const second = stuck(ann, slay(1), ['first'])
    const rival = stuck(bo, slay(3))
    const secondPhone = stuck(ann, slay(2))
    const replies = [await first({ id: 'first' }), await rival(), await second()]
    expect(replies.map(({ ok }) => ok)).toEqual([true, true, true])
    expect(await secondPhone()).toEqual(MOVED_ON)
  })

  test('a phone’s Undo takes back its latest action, whether of play or of its sheet', async () => {
    const { stuck, ann, slay, seat, undoOnPhone, now } = await fight()
    const slain = await stuck(ann, slay(0))()
    const photo = await stuck(ann, { type: 'set-player-photo', id: ann, photo: 'a'.repeat(64) })()
    expect(seat(ann).undo).toEqual({ seq: photo.seq, text: photo.text })
    await undoOnPhone(ann)
    expect(now().players[0].photo).toBeUndefined()
    expect(seat(ann).undo).toEqual({ seq: slain.seq, text: slain.text })
  })

  test('a phone is told when the laptop undoes its tap, and redoes it', async () => {
    const { stuck, ann, slay, seat, step, matchId } = await fight()
    const { seq, text } = await stuck(ann, slay(0))()
    await step('undo', matchId)
    expect(seat(ann)).toMatchObject({ latest: { seq, text, isUndone: true }, undo: null })
    await step('redo', matchId)
    expect(seat(ann)).toMatchObject({ latest: { isUndone: false }, undo: { seq } })
  })
})

describe('Infection Warning: a player’s sheet', () => {
  async function group() {
    const table = journey()
    const ann = table.addPlayer('Ann')
    const sheet = { ...sheetOf(table.campaign().roster.survivors.a), playerId: ann }
    table.editRoster({ type: 'save', sheet })
    const evening = await eveningOf(table)
    const writing = (lineId, text) => ({
      type: 'roster',
      command: { type: 'write', id: 'a', list: 'secrets', lineId, text },
    })
    return {
      ...evening,
      ann,
      sheet,
      writing,
      write: (lineId, text) => evening.stuck(ann, writing(lineId, text))(),
      secrets: () => evening.now().roster.survivors.a.secrets.map(({ text }) => text),
    }
  }

  test('is passed over by the laptop’s Undo and Redo', async () => {
    const { dispatch, matchId, write, step, now, secrets } = await group()
    await dispatch({ type: 'remove-match', matchId })
    await write('new', 'Mine')
    await step('undo')
    expect([now().matches.length, secrets()]).toEqual([1, ['ZEBRA secret', 'Mine']])
    await write('new', 'Still mine')
    expect((await step('redo')).change.text).toBe('Journey 1 is removed')
  })

  test('stores only the secret that was written', async () => {
    const { write, journal } = await group()
    await write('new', 'Mine')
    const { seq } = await write('new', 'Reworded')
    expect(journal().contents.lines[seq]).not.toContain('ZEBRA')
  })

  test('is not wiped out by undoing what the laptop wrote there before', async () => {
    const { dispatch, writing, write, step, secrets } = await group()
    await dispatch(writing('new', 'The laptop’s'))
    await write('new', 'Mine')
    expect((await step('undo')).message).toContain('changed since')
    expect(secrets()).toContain('Mine')
  })

  test('is not written over by a form that is saved in the same moment', async () => {
    const { host, address, journal, sheet, write, secrets } = await group()
    const seen = journal().lastSeq
    await write('new', 'Mine')
    const command = { type: 'roster', command: { type: 'save', sheet } }
    const reply = await host.dispatch('laptop', { ...address, command, seen })
    expect(reply.message).toContain('A phone got there first')
    expect(secrets()).toContain('Mine')
  })

  test('has no Undo for a secret that has since been told', async () => {
    const { dispatch, playing, write, seat, ann } = await group()
    await write('secret', 'Reworded')
    expect(seat(ann).undo).not.toBeNull()
    await dispatch(playing({ type: 'start-fight', tokens: 9, specials: [], equipment: [] }))
    const telling = { secretId: 'secret', text: '', cost: 'isolated' }
    const told = await dispatch({
      ...playing({ type: 'reveal', who: 'a', telling }),
      override: true,
    })
    expect([told.ok, seat(ann).undo]).toEqual([true, null])
  })
})
