import { describe, expect, test } from 'vitest'
import { stepLabels } from '../journal/log'
import { act, AT, forged, read, reopened } from '../journal/testing/toy'
import { GAMES } from '../games/list'
import { matchesOf, rulingsOf } from './campaign'
import { commandsOf, playedCampaign } from './testing/played'
import { newTable } from './testing/table'
import { defaultRulings } from '../core/rulings'

/** In characters. The longest starts a match, and so holds a copy of all that it is played with. */
const USUAL_LINE = 1100
const LONGEST_LINE = 40_000

describe.each(GAMES)('$name', (game) => {
  const played = playedCampaign(game, 2)

  test('the reopened campaign equals the live one', () => {
    expect(reopened(played).state).toStrictEqual(played.state)
  })

  test('a line’s size does not grow with the campaign', () => {
    const sizesAfter = (earlierMatches) => {
      const table = newTable(game)
      const side = { playerId: null, label: '', score: 1, place: 1, verdict: 'win', detail: '' }
      const earlier = {
        type: 'record',
        title: 'Earlier',
        result: { sides: [side] },
        planId: null,
        override: true,
      }
      for (let count = 0; count < earlierMatches; count++) {
        table.run({ ...earlier, matchId: `earlier-${count}` })
      }
      return commandsOf(played).map((command) => act(table.journal, command).line.length)
    }
    const early = sizesAfter(1)
    const late = sizesAfter(300)
    expect(early.toSorted((a, b) => a - b)[early.length >> 1]).toBeLessThan(USUAL_LINE)
    expect(Math.max(...late)).toBeLessThan(LONGEST_LINE)
    // Only sequence and match numbers gain digits.
    expect(Math.max(...late.map((size, index) => size - early[index]))).toBeLessThan(16)
  })

  test('a line says who acted, leaves out what is empty, and patches within its match', () => {
    const [matchId] = Object.keys(played.state.matches)
    const { line, entry } = played.prepare({ type: 'note', matchId, notes: 'Hi' }, AT, 'player:ann')
    expect(JSON.parse(line)).toEqual({
      seq: played.lastSeq + 1,
      at: AT,
      by: 'player:ann',
      match: matchId,
      reach: 'match',
      command: { type: 'note', matchId, notes: 'Hi' },
      text: entry.text,
      patches: [['=', ['notes'], 'Hi']],
      inverse: [['=', ['notes'], '']],
      sum: expect.any(String),
    })
  })

  test('a ruling that a save lacks has its default, and one that it has wins', () => {
    const [id, ruling] = Object.entries(game.rulings).find(([, one]) => one.kind === 'choice')
    const other = Object.keys(ruling.options)[1]
    const text = forged(newTable(game).journal, ([header]) => {
      header.state = structuredClone(played.state)
      header.state.rulings = { [id]: other }
      for (const match of Object.values(header.state.matches)) match.rulings = {}
    })
    const { state } = read(played.kind, text).contents
    expect(rulingsOf(state)).toEqual({ ...defaultRulings(game.rulings), [id]: other })
    expect(matchesOf(state)[0].rulings).toEqual(defaultRulings(game.rulings))
  })

  test('after 150 actions, 120 undos, a restart and 20 redos, each label names what reverts', () => {
    let { journal } = newTable(game)
    const states = [journal.state]
    const texts = commandsOf(played)
      .slice(0, 150)
      .map((command) => {
        const { entry, state } = act(journal, command)
        states.push(state)
        return entry.text
      })
    const expectAt = (count) => {
      expect(stepLabels(journal).undo).toBe(texts[count - 1])
      expect(journal.state).toEqual(states[count])
    }
    for (let count = 149; count >= 30; count--) {
      expect(act(journal, 'undo').entry.text).toBe(texts[count])
      expectAt(count)
    }
    journal = reopened(journal)
    for (let count = 31; count <= 50; count++) {
      expect(act(journal, 'redo').entry.text).toBe(texts[count - 1])
      expectAt(count)
    }
    const { text } = act(journal, { type: 'rename', title: 'Other' }).entry
    expect(stepLabels(journal)).toEqual({ undo: text, redo: null })
    act(journal, 'undo')
    expectAt(50)
  })
})
