import { expect, test } from 'vitest'
import { standInWeapon } from '../../data/cards'
import { blankEffect } from '../../data/effect'
import { cardsFor, takingCard } from '../../roster/cards'
import { arena } from '../../testing/arena'
import { followUpOffers } from '../offers/follow-ups'
import { weaponOffers } from '../offers/gear'
import { lastHitAim } from '../offers/hit'
import { lastTurnPayouts, publicView } from '../views'
import { awardText } from './recap'
import { killReminders, layOutChecklist, turnEndSteps } from './reminders'
import { killshotsOf } from './story'

const viewOf = (game) => publicView(game.state(), game.rulings())
const draw = (game, seat, ...colours) =>
  colours.forEach((colour) => game.play({ type: 'powerup', seat, colour, by: 1 }))
const answer = (asking, label) => asking.asks.answers.find((one) => one.label === label)

test('in scoring only the display gives no places, since boards may be left to enter', () => {
  const places = ['hits', 'killshots'].map((tracking) => {
    const game = arena({ tracking })
    game.run({ type: 'stop', matchId: game.matchId() })
    return viewOf(game).places
  })
  expect(places).toEqual([expect.any(Array), null])
})

test('a double kill’s point is in the log, on the display and in its moment', () => {
  const game = arena()
  game.hit([1, 2], 11)
  expect(game.end().text).toContain('Double kill: 1 more point for Violet')
  expect(viewOf(game).justScored.at(-1)).toBe('Double kill: 1 more point for Violet')
  const paid = killshotsOf(game.state(), game.rulings()).map(({ paid }) => paid[0].points)
  expect([paid, game.points()[0]]).toEqual([[9, 10], 19])
})

test('a payout is a sentence', () => {
  const game = arena()
  game.hit(1, 2, 0, 2)
  game.hit(1, 9)
  game.end()
  expect(lastTurnPayouts(game.state())[0].awards.map(awardText)).toEqual([
    'scores 8 for the most damage',
    'scores 7 for the second most damage and first blood',
  ])
})

test('overkill says that it moves a rush tile back, in scoring only too', () => {
  const game = arena()
  expect(game.hit(1, 12).text).not.toContain('rush tile')
  game.rush()
  expect(game.hit(2, 12).text).toContain('overkill, which moves Violet’s rush tile back to 11')

  const scored = arena({ tracking: 'killshots' })
  const damage = Array(12).fill(0)
  scored.play({ type: 'killshot', turn: 0, victim: 1, damage, overkill: true, endsTurn: true })
  expect(killReminders(scored.state(), scored.rulings())).toContain(
    'If Violet has rushed, the rush tile moves one space back.',
  )
  expect(layOutChecklist({ ...scored.state(), seats: scored.seats }).join()).toContain('side up')
})

test('the player picks the card and the cube of a Scope, and the card of a Tagback', () => {
  const game = arena({ tracksGear: true })
  draw(game, 0, 'red', 'blue')
  draw(game, 1, 'yellow', 'yellow')
  draw(game, 2, 'red', 'yellow')
  game.hit([1, 2], 1)
  const offered = (label) => followUpOffers(game.state()).find((one) => one.label === label)
  expect(offered('Tagback from Sprog').asks).toBeUndefined()
  game.play(answer(offered('Tagback from Banshee'), 'The yellow one').command)
  game.play(answer(answer(offered('Scope +1 on Sprog'), 'The blue one'), 'A yellow cube').command)
  expect(game.state().gear[0]).toMatchObject({
    ammo: { red: 1, blue: 1, yellow: 0 },
    powerups: { red: 1, blue: 0 },
  })
  expect(game.state().gear[2].powerups).toEqual({ red: 1, blue: 0, yellow: 0 })
  expect(() => game.play({ type: 'scope', seat: 1, powerup: 'blue' })).toThrow('no blue powerup')
})

test('an effect that is marked as poisoning poisons, and no marks are asked for after it', () => {
  const game = arena()
  expect(weaponOffers(game.state())[0].name).toBe('Own weapon')
  expect(turnEndSteps(game.state())).toMatchObject([{ text: 'Use Violet’s ability' }])
  const effects = [{ ...blankEffect(0), costsRush: true, poisons: true }]
  game.play(takingCard(game.state(), 1, { ...standInWeapon('sprog', 0), id: 'mine', effects }))
  game.end()
  const shot = { type: 'shot', weapon: 'own', effects: { basic: [[2]] }, powerupsFirst: false }
  expect(game.play(shot).text).toBe(
    'Sprog fires Putrifier at Banshee (1 damage). Banshee is poisoned. It takes a rush: the killshot is at 10',
  )
  expect(game.board(2).tokens[1]).toBe(1)
  expect(lastHitAim(game.state())).toBeNull()
})

test('typed cards travel with the league, and a laptop’s own come first', () => {
  const game = arena()
  const card = (id, name, slot = 0) => ({ ...standInWeapon('echo', slot), id, name })
  const cards = { abilities: [], ownWeapons: [card('a', 'Kept'), card('b', 'Second', 1)] }
  game.editRoster({ type: 'keep-cards', cards })
  game.play(takingCard(game.state(), 0, { ...standInWeapon('violet', 0), id: 'c', name: 'Played' }))
  const namesWith = (ownWeapons) =>
    cardsFor(game.campaign(), { abilities: [], ownWeapons }).ownWeapons.map(({ name }) => name)
  expect(namesWith([])).toEqual(['Kept', 'Second', 'Played'])
  expect(namesWith([card('d', 'Mine')])).toEqual(['Mine', 'Second', 'Played'])
})
