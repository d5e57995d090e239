import { expect } from 'vitest'
import { matchOf, playersOf } from '@shared/campaign/campaign'
import { problemsOf } from '@shared/campaign/ledger/problems'
import { actorOf, whyNotPermit } from '@shared/campaign/phone/permit'
import { seatView } from '@shared/campaign/phone/seat-view'
import { standings } from '@shared/campaign/season/standings'
import { newTable } from '@shared/campaign/testing/table'
import { viewOf } from '@shared/campaign/view'
import { seeded } from '@shared/core/dice'
import { mergeChanges } from '@shared/core/merge-changes'
import { toolsOf } from '@shared/games/tools'
import { stepLabels } from '@shared/journal/log'
import { planned } from '@shared/results/testing/importing'
import { laptopWith, savedAs } from './phones'

const ENOUGH = Symbol('enough play')

/** A scenario may leave nobody in first place, but places that are typed start from 1. */
const asTyped = ({ sides }) => ({
  sides: sides.map((side) => ({
    ...side,
    place: 1 + sides.filter(({ place }) => place < side.place).length,
  })),
})

/** An evening as one writer would enter it: two short games, one typed in, and their corrections. */
export function scriptedEvening(game, seed, tapsInAGame, playAGame = toolsOf(game).playAtRandom) {
  const table = newTable(game, seed)
  for (let played = 0; played < 2; played++) {
    let taps = 0
    const play = (command, options) => {
      if (++taps > tapsInAGame) throw ENOUGH
      return table.play(command, options)
    }
    try {
      playAGame({ ...table, play })
    } catch (error) {
      if (error !== ENOUGH) throw error
      if (game.unfinished(table.state())) table.run({ type: 'stop', matchId: table.matchId() })
      table.finish()
    }
    const { id: matchId, result, state } = matchOf(table.journal.state, table.matchId())
    const sides = asTyped(result).sides.map((side) => ({ ...side, score: side.score + 1 }))
    const casualties = game.ledger
      ?.cast(state)[0]
      .slice(0, 1)
      .map(({ id }) => id)
    table.run({ type: 'correct-result', matchId, result: { sides }, casualties, override: true })
  }
  const { result, state } = matchOf(table.journal.state, table.matchId())
  const facts = game.facts.read(state)
  // Where a tracked side lists several characters, one that is typed in has only the first.
  facts.sides = facts.sides.map((own) => (Array.isArray(own) ? own.slice(0, 1) : own))
  const paper = { matchId: 'paper', result: asTyped(result), override: true }
  table.run({ type: 'record', ...paper, title: 'On paper', planId: null })
  table.run({ type: 'correct-result', ...paper, facts })
  const { journal } = table
  const script = Array.from({ length: journal.lastSeq }, (_, at) => journal.entry(at + 1).command)
  return { script, state: journal.state }
}

/**
 * A laptop and phones that enter a script between them, on a real file. `saved` is all that anyone
 * was told was saved, and `isUndone` marks what someone then took back on purpose.
 */
export async function writersOf(game, seed, script, facts) {
  const file = savedAs(newTable(game).journal)
  const { host, journal } = await laptopWith(file)
  const address = { which: 'campaign', generation: host.library.campaign.generation }
  const random = seeded(seed)
  const pick = (list) => list[Math.floor(random() * list.length)]
  const campaign = () => viewOf(journal().state)
  const playerIds = () => playersOf(journal().state).map(({ id }) => id)
  const saved = new Map()
  const tally = new Map()
  const count = (what) => tally.set(what, (tally.get(what) ?? 0) + 1)
  const inFlight = []
  const forms = []
  let serial = 0

  const inForce = () => [...saved.values()].filter(({ isUndone }) => !isUndone)
  const nextInScript = () => {
    const entered = new Set(inForce().map(({ index }) => index))
    return script.findIndex((_, index) => !entered.has(index))
  }

  async function atLaptop(command, what, seen = undefined) {
    const reply = await host.dispatch('laptop', { ...address, command, seen })
    if (reply.ok) saved.set(reply.change.seq, { ...what, by: 'laptop' })
    return reply
  }

  function tapOn(playerId, command, what) {
    const { step = null } = seatView(journal(), playerId)
    const action = { type: 'do', command, seen: { seq: journal().lastSeq, step, follows: [] } }
    return { by: actorOf(playerId), tap: { id: `tap-number-${++serial}`, action }, what }
  }

  async function deliver({ by, tap, what }) {
    const reply = await host.tap(by, tap)
    if (reply.ok && !saved.has(reply.seq)) saved.set(reply.seq, { ...what, by })
    count(reply.ok ? 'tap saved' : reply.message)
    count(`${tap.action.command.command?.type} ${reply.ok ? 'saved' : 'refused'}`)
    // An answer can be lost, and then the same tap comes again.
    if (reply.ok && random() < 0.2) inFlight.push({ by, tap, what })
  }

  function playerPortrait(id) {
    const count = ++serial
    const read = () => journal().state.redraws?.[id]
    return {
      field: `portrait of ${id}`,
      value: count,
      read,
      command: { type: 'redraw', id, count },
    }
  }

  function playerPhoto(id) {
    if (random() < 0.3) return playerPortrait(id)
    const photo = `${++serial}`.padStart(64, 'f')
    const read = ({ players }) => players.find((player) => player.id === id)?.photo
    return { field: id, value: photo, read, command: { type: 'set-player-photo', id, photo } }
  }

  async function step(kind, match) {
    const label = stepLabels(journal(), match ? { match } : 'outside')[kind]
    const reply = await host.step('laptop', { ...address, kind, match })
    if (!reply.ok) return count(`${kind} refused`)
    const { target, reach } = journal().entry(reply.change.seq)
    expect(reply.change.text).toBe(label)
    expect(reach).not.toBe('sheet')
    saved.get(target).isUndone = kind === 'undo'
    count(`${kind} ${journal().entry(target).command.type}`)
  }

  const acts = {
    async advance() {
      const index = nextInScript()
      const command = script[index]
      if (!command) return
      if (matchOf(journal().state, command.matchId)?.status === 'abandoned') {
        await atLaptop({ type: 'resume', matchId: command.matchId }, {})
      }
      const playerId = playerIds().find(
        (id) =>
          !whyNotPermit(journal().state, actorOf(id), command) &&
          seatView(journal(), id).id === command.matchId,
      )
      const tap = playerId && tapOn(playerId, command, { index })
      if (tap && random() < 0.5) return deliver(tap)
      // The phone is stuck on Sending, so the laptop enters the same thing.
      if (tap) inFlight.push(tap)
      const reply = await atLaptop(command, { index })
      if (!reply.ok) throw new Error(`${JSON.stringify(command)}: ${reply.message}`)
      if (command.type === 'finish')
        for (const kind of ['undo', 'redo']) await step(kind, command.matchId)
    },
    async arrive() {
      const [late] = inFlight.splice(Math.floor(random() * inFlight.length), 1)
      if (late) await deliver(late)
    },
    async writeOnPhone() {
      const playerId = pick(playerIds().slice(0, 2))
      if (!playerId) return
      const edit = random() < 0.7 && facts.phoneEdit(campaign(), playerId, ++serial)
      const what = edit
        ? { ...edit, command: { type: 'roster', command: edit.command } }
        : playerPhoto(playerId)
      const tap = tapOn(playerId, what.command, what)
      if (random() < 0.3) inFlight.push(tap)
      else await deliver(tap)
    },
    async undoOnPhone() {
      const playerId = pick(playerIds().slice(0, 2))
      const { undo, id: matchId = null } = playerId ? seatView(journal(), playerId) : {}
      if (!undo) return
      const action = { type: 'undo', matchId, seq: undo.seq }
      const reply = await host.tap(actorOf(playerId), { id: `tap-number-${++serial}`, action })
      if (!reply.ok) return count('phone undo refused')
      expect([reply.text, saved.get(undo.seq).by]).toEqual([undo.text, actorOf(playerId)])
      saved.get(undo.seq).isUndone = true
      count('phone undo')
    },
    async writeAtLaptop() {
      const playerId = pick(playerIds().slice(0, 2))
      const what = playerId && playerPhoto(playerId)
      if (what) await atLaptop(what.command, what, journal().lastSeq - 1)
    },
    openForm() {
      const playerId = pick(playerIds().slice(0, 2))
      const form = playerId && facts.laptopForm(campaign(), playerId, ++serial)
      const opened = form?.open(campaign())
      if (opened) forms.push({ ...form, opened })
    },
    async saveForm() {
      const { open, opened, owner, field, value, save } = forms.shift() ?? {}
      const current = open?.(campaign())
      if (!current) return
      const merged = mergeChanges(opened, { ...opened, [field]: value }, current)
      const what = {
        field: `${owner} ${field}`,
        value: merged[field],
        read: (now) => open(now)?.[field],
      }
      if ((await atLaptop({ type: 'roster', command: save(merged) }, what)).ok) count('form')
    },
    async undoAndRedo() {
      const matches = Object.keys(journal().state.matches)
      const match = pick([null, null, ...matches, ...matches.slice(-1)])
      const steps = 1 + Math.floor(random() * 3)
      for (let done = 0; done < steps; done++) await step('undo', match)
      if (random() < 0.5) await acts.writeOnPhone()
      for (let done = 0; done < steps && random() < 0.8; done++) await step('redo', match)
    },
    /** Makes the dead play on, lets that stand, and undoes both while a phone writes. */
    async letStand() {
      const { ledger } = game
      const match = campaign().matches.find(({ status }) => status === 'finished')
      if (!ledger || !match || nextInScript() >= 0) return
      const { id: matchId, result, state } = match
      const casualties = ledger
        .cast(state)
        .flat()
        .map(({ id }) => id)
      if (!(await atLaptop({ type: 'correct-result', matchId, result, casualties }, {})).ok) return
      const ids = problemsOf(journal().state).map(({ id }) => id)
      if (ids.length && (await atLaptop({ type: 'let-stand', ids, stands: true }, {})).ok) {
        await acts.writeOnPhone()
        await step('undo', null)
      }
      await step('undo', matchId)
    },
    /** Gives a player's games to a new entry while the phones write, and then takes that back. */
    async pasteAndMerge() {
      const id = pick(playerIds())
      if (!id) return
      const players = [1, 2].map(() => ({ id: `pasted-${++serial}`, name: `Pasted ${serial}` }))
      const intoId = players[0].id
      const points = (playerId) =>
        standings(journal().state).find((row) => row.playerId === playerId).points
      const earned = points(id)
      await atLaptop({ type: 'add-players', players }, {})
      await atLaptop({ type: 'merge-player', id, intoId }, {})
      expect(points(intoId)).toBe(earned)
      const other = pick(playerIds().filter((one) => !one.startsWith('pasted')))
      const photo = other && playerPhoto(other)
      if (photo) await deliver(tapOn(other, photo.command, photo))
      await step('undo', null)
      await step('undo', null)
      expect([points(id), playerIds().includes(intoId)]).toEqual([earned, false])
      // A new action, so that no later Redo brings the merge back.
      const own = playerPhoto(id)
      await atLaptop(own.command, own)
    },
    /** Imports a sheet with a new player while a phone writes, and takes it all back in one undo. */
    async importResults() {
      const [id] = playerIds()
      if (!id) return
      const tableOf = () => standings(journal().state)
      const before = tableOf()
      const cells = game.isCooperative ? 'Rescued,Died,Alive' : '9,8,7'
      const sheet = `Date,${before[0].name},Visitor A,Visitor B\n2025-03-10,${cells}`
      const { command } = planned({ journal: journal(), newId: () => `new-${++serial}` }, sheet)
      expect((await atLaptop(command, {})).ok).toBe(true)
      expect(tableOf()).toHaveLength(before.length + 2)
      await acts.writeOnPhone()
      await step('undo', null)
      expect(tableOf()).toEqual(before)
      // A new action, so that no later Redo brings the import back.
      const own = playerPhoto(id)
      await atLaptop(own.command, own)
    },
    /** Writes a passage of any match's story while a phone writes, and takes it back. */
    async writeStory() {
      const { id: matchId } = pick(campaign().matches) ?? {}
      if (!matchId) return
      const read = () => matchOf(journal().state, matchId).written?.['recap:1']
      const earlier = read()
      const text = `Passage ${++serial}`
      await atLaptop({ type: 'write-story', matchId, passages: { 'recap:1': text } }, {})
      await acts.writeOnPhone()
      expect(read()).toBe(text)
      await step('undo', matchId)
      expect(read()).toBe(earlier)
    },
    /** Changes one field of one of two pages, or tears a page out and takes that back. */
    async writePage() {
      if (!game.hasNotebook) return
      const id = pick(['dog', 'fog'])
      const page = () => journal().state.notebook?.[id]
      if (page() && random() < 0.2) {
        await atLaptop({ type: 'remove-page', id }, {})
        await acts.writeOnPhone()
        // The page is then written on, so that no later Redo tears it out again.
        await step('undo', null)
      }
      const field = pick(['title', 'text'])
      const value = `Words ${++serial}`
      const changes = { kind: 'scene', [field]: value }
      const what = { field: `${id} ${field}`, value, read: () => page()?.[field] }
      await atLaptop({ type: 'write-page', id, changes }, what)
    },
    async abandon() {
      const matchId = campaign().matches.findLast(({ status }) => status === 'playing')?.id
      if (!matchId) return
      await atLaptop({ type: 'abandon', matchId }, {})
      await acts.writeOnPhone()
      await step('undo', matchId)
    },
  }
  return { acts, file, journal, campaign, pick, saved, inForce, nextInScript, inFlight, tally }
}
