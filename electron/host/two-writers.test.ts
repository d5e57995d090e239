import { expect, test } from 'vitest'
import { isOpen } from '@shared/campaign/ledger/ledger'
import { standings } from '@shared/campaign/season/standings'
import { phoneFactsOf } from '@shared/campaign/testing/phones'
import { opened } from '@shared/campaign/testing/released'
import { infection } from '@shared/games/infection/game'
import { playDirected } from '@shared/games/infection/testing/directed'
import { GAMES } from '@shared/games/list'
import { contentOf } from '../testing/saves'
import { scriptedEvening, writersOf } from '../testing/two-writers'

const SEEDS = [1, 2, 3, 4]
const TAPS_IN_A_GAME = 40
const ACTS = [
  ...Array(10).fill('advance'),
  'arrive',
  'arrive',
  'writeOnPhone',
  'writeOnPhone',
  'undoOnPhone',
  'writeAtLaptop',
  'openForm',
  'saveForm',
  'undoAndRedo',
  'abandon',
  'pasteAndMerge',
  'writeStory',
  'importResults',
]

function expectAllThatWasSavedIsThereOnce({ journal, campaign, saved, inForce }) {
  const seqs = [...saved].filter(([, { isUndone }]) => !isUndone).map(([seq]) => seq)
  expect(journal().contents.history.inForce).toEqual(seqs)
  const entered = inForce().flatMap(({ index }) => index ?? [])
  expect(new Set(entered).size).toBe(entered.length)
  const now = campaign()
  const latest = new Map(inForce().flatMap((one) => (one.field ? [[one.field, one]] : [])))
  for (const { read, value } of latest.values()) expect(read(now)).toEqual(value)
}

function expectNothingDangles({ journal, campaign }, game) {
  const now = campaign()
  const named = JSON.stringify([now.roster, now.matches]).matchAll(/"playerId":"([^"]+)"/g)
  const missing = [...named].filter(([, id]) => !now.players.some((player) => player.id === id))
  expect(missing).toEqual([])
  if (!game.ledger?.countsWhileOpen) return
  const open = Object.values(journal().state.matches).filter(isOpen)
  const travelling = open.flatMap(({ state }) => game.ledger.cast(state).flat()).map(({ id }) => id)
  expect(new Set(travelling).size).toBe(travelling.length)
}

const EVENINGS = [
  ...GAMES.map((game) => ({ name: game.name, game })),
  {
    name: 'Safehouse as the Infected',
    game: infection,
    playAGame: playDirected,
    also: ['direct saved', 'direct refused'],
  },
]

test.each(EVENINGS)(
  '$name: a laptop and two phones lose nothing and count nothing twice',
  async ({ game, playAGame, also = [] }) => {
    const happened = new Set()
    for (const seed of SEEDS) {
      const alone = scriptedEvening(game, seed, TAPS_IN_A_GAME, playAGame)
      const writers = await writersOf(game, seed, alone.script, await phoneFactsOf(game))
      const { acts, journal, pick, nextInScript, inFlight } = writers
      for (let afterwards = 0; afterwards < 80; afterwards += Number(nextInScript() < 0)) {
        await acts[pick(game.hasNotebook ? [...ACTS, 'writePage'] : ACTS)]()
        expectAllThatWasSavedIsThereOnce(writers)
        expectNothingDangles(writers, game)
      }
      while (nextInScript() >= 0) await acts.advance()
      while (inFlight.length) await acts.arrive()
      await acts.letStand()
      expectAllThatWasSavedIsThereOnce(writers)

      const results = ({ matches }) => Object.values(matches).map(({ result }) => result)
      expect(results(journal().state)).toEqual(results(alone.state))
      expect(standings(journal().state)).toEqual(standings(alone.state))
      expect(opened(contentOf(writers.file)).state).toEqual(journal().state)
      for (const what of writers.tally.keys()) happened.add(what)
    }
    expect([...happened]).toEqual(
      expect.arrayContaining([
        'tap saved',
        'Play has moved on.',
        'form',
        'phone undo',
        'phone undo refused',
        'undo play',
        'redo play',
        'undo finish',
        'redo finish',
        'undo correct-result',
        'undo roster',
        'undo write-story',
        'undo merge-player',
        'undo add-players',
        'undo import-results',
        'undo refused',
        ...(game.hasNotebook ? ['undo write-page', 'undo remove-page'] : []),
        ...also,
        ...(game.isCooperative ? ['undo let-stand'] : []),
      ]),
    )
  },
)
