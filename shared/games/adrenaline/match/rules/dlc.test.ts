import { describe, expect, test } from 'vitest'
import { seeded } from '../../../../core/dice'
import { ownWeaponOf } from '../../roster/cards'
import { cardsAsPicked, deal, withCard } from '../../roster/character-draft'
import { arena } from '../../testing/arena'
import { startingGear } from '../start'
import { actionsOf } from '../words/prompts'
import { turnEndSteps } from '../words/reminders'
import { openActions, rushCost } from './rush'
import { turnOrder } from './turn-order'

describe('the draft', () => {
  test.each([
    [3, 4],
    [4, 5],
    [5, 6],
    [6, 6],
  ])('%i players are dealt %i different cards', (players, cards) => {
    const dealt = deal(players, true, seeded(players))
    expect(new Set(dealt.map((card) => card.character)).size).toBe(cards)
  })

  test('either own weapon may be the one revealed', () => {
    const slots = [1, 2, 3].flatMap((seed) => deal(5, true, seeded(seed)).map((card) => card.slot))
    expect(new Set(slots)).toEqual(new Set([0, 1]))
  })

  test('picks go in turn order from the starting player', () => {
    expect(turnOrder(['a', 'b', 'c', 'd'], 'c')).toEqual(['c', 'd', 'a', 'b'])
  })

  test('who has not picked gets the next card dealt, and a character taken twice is swapped', () => {
    const dealt = ['violet', 'sprog', 'dozer'].map((character) => ({ character, slot: 0 }))
    const [violet, sprog, dozer] = dealt
    expect(cardsAsPicked(dealt, [dozer, undefined, undefined])).toEqual([dozer, violet, sprog])
    expect(withCard(dealt, 0, dozer)).toEqual([dozer, sprog, violet])
  })

  test('Echo is dealt without the DLC only to seat a sixth player', () => {
    const hasEcho = (players) =>
      deal(players, false, seeded(1)).some((one) => one.character === 'echo')
    expect([hasEcho(5), hasEcho(6)]).toEqual([false, true])
  })
})

describe('own weapons', () => {
  test.each([
    [['red'], { red: 1, blue: 1, yellow: 1 }],
    [['red', 'blue'], { red: 1, blue: 0, yellow: 1 }],
  ])('preloading %j leaves %j', (reload, ammo) => {
    const gear = startingGear({ ownWeapon: { ...ownWeaponOf('sprog', 0, []), reload } })
    expect(gear).toMatchObject({ ammo, weapons: [{ id: 'own', loaded: true }] })
  })

  test('it is outside the limit of 3, and never dropped', () => {
    const game = arena()
    const grab = (weapon, drop = null) => ({
      type: 'grab',
      seat: 0,
      weapon,
      drop,
      powerupsFirst: false,
    })
    for (const weapon of ['shockwave', 'flamethrower', 'electroscythe']) game.play(grab(weapon))
    expect(game.attempt(grab('sledgehammer'))).toMatchObject({ kind: 'rule', rule: 'Weapons' })
    expect(game.attempt(grab('sledgehammer', 'own')).ok).toBe(false)
    expect(game.attempt({ type: 'retype-weapon', seat: 0, weapon: 'own', to: 'gone' }).rule).toBe(
      'Own weapon',
    )
    game.play(grab('sledgehammer', 'shockwave'))
    expect(game.state().gear[0].weapons.map(({ id }) => id)).toEqual([
      'own',
      'sledgehammer',
      'flamethrower',
      'electroscythe',
    ])
  })
})

describe('the adrenaline rush', () => {
  test('each rush kills the board one damage sooner, and the tile ends the board', () => {
    const game = arena()
    game.rush()
    game.rush()
    game.end()
    expect(game.hit(0, 8).text).not.toContain('killshot')
    expect(game.hit(0, 1).text).toContain('killshot')
    expect(game.hit(0, 3).text).toContain('overkill, 2 wasted')
    expect(game.board(0).damage).toHaveLength(10)
  })

  test('one rush buys both actions for the rest of the turn; a weapon effect costs another', () => {
    const game = arena()
    game.rush('weapon')
    expect(openActions(game.state(), 0)).toEqual({ grab: false, shot: false })
    game.rush('actions')
    expect(openActions(game.state(), 0)).toEqual({ grab: true, shot: true })
    expect(game.board(0).killshotAt).toBe(9)
    expect(rushCost(game.state(), 'actions')).toBe('not-needed')
    for (let turn = 0; turn < 4; turn++) game.end()
    expect(openActions(game.state(), 0)).toEqual({ grab: false, shot: false })
  })

  test.each([
    [2, 'Move 1 and grab', 'Shoot', 'space'],
    [3, 'Move 2 and grab', 'Shoot', 'space'],
    [6, 'Move 2 and grab', 'Move 1 and shoot', 'not-needed'],
  ])('%i damage opens "%s" and "%s"', (damage, grab, shot, cost) => {
    const game = arena()
    game.hit(0, damage, 0, 1)
    expect(actionsOf(game.state(), 0).choices.map(({ text }) => text)).toEqual([
      'Move 3',
      grab,
      shot,
    ])
    expect(rushCost(game.state(), 'actions')).toBe(cost)
  })

  test.each([
    [10, 11],
    [1, 2],
  ])('with %i damage and the tile at %i a rush is free', (damage, killshotAt) => {
    const game = arena()
    game.correct(0, { damage: Array(damage).fill(1), killshotAt })
    expect(game.rush().text).toContain('free')
    expect(game.board(0).killshotAt).toBe(killshotAt)
    expect(openActions(game.state(), 0)).toEqual({ grab: true, shot: true })
  })

  test('overkill moves the attacker’s tile right at once, never past the 11th, and earns a revenge mark', () => {
    const game = arena()
    game.rush()
    game.hit(1, 12)
    expect(game.board(0).killshotAt).toBe(11)
    game.hit(2, 12)
    game.end()
    expect(game.board(0)).toMatchObject({ killshotAt: 11, marks: [0, 1, 1, 0] })
  })

  test('respawning puts the tile back, and keeps marks', () => {
    const game = arena()
    game.rush()
    game.end()
    game.hit(0, 10, 2)
    game.end()
    expect(game.board(0)).toMatchObject({
      killshotAt: 11,
      damage: [],
      deaths: 1,
      marks: [0, 2, 0, 0],
    })
  })

  test('there is no rush without the DLC characters, unless the table says so', () => {
    const game = arena({ dlc: false })
    expect(game.attempt({ type: 'rush', purpose: 'weapon' }).kind).toBe('rule')
    expect(game.play({ type: 'rush', purpose: 'weapon' }, { override: true }).text).toMatch(
      /^Overruled/,
    )
  })
})

describe('the end of a turn', () => {
  const poison = (game, target) => game.play({ type: 'token', owner: 1, target, by: 1 })

  test('its steps come in the printed order, and empty ones are skipped', () => {
    const game = arena()
    expect(turnEndSteps(game.state()).map(({ number }) => number)).toEqual([2])
    game.play({ type: 'track-gear', isTracked: true })
    game.play({ type: 'fire', seat: 0, weapon: 'own' })
    game.hit(2, 11)
    game.play({ type: 'cube', seat: 0, colour: 'red', by: 1 })
    expect(turnEndSteps(game.state()).map(({ text }) => text)).toEqual([
      'Refill',
      'Use Violet’s ability',
      'Score Banshee',
      'Reload 1 weapon?',
    ])
  })

  test('Venom strikes on Sprog’s turns alone, before scoring, and respawning cures it', () => {
    const game = arena()
    poison(game, 2)
    game.hit(2, 10)
    game.end()
    expect(game.board(2).damage).toHaveLength(10)
    game.end()
    expect(game.state().killed).toMatchObject([{ victim: 2, killer: 1 }])
    expect(game.board(2).tokens).toEqual([0, 0, 0, 0])
  })

  test.each([
    ['converts', 3],
    ['keeps', 1],
  ])('with the ruling "%s", Venom deals %i over two marks', (value, damage) => {
    const game = arena({ rulings: { 'venom-marks': value } })
    game.end()
    poison(game, 0)
    game.hit(0, 0, 2)
    game.end()
    expect(game.board(0).damage).toHaveLength(damage)
  })

  test('tokens are limited: one poison each, and 4 overload in all', () => {
    const game = arena()
    poison(game, 0)
    expect(game.attempt({ type: 'token', owner: 1, target: 0, by: 1 }).rule).toBe('Venom')
    for (const target of [0, 0, 1, 3]) game.play({ type: 'token', owner: 3, target, by: 1 })
    expect(game.attempt({ type: 'token', owner: 3, target: 2, by: 1 }).message).toContain(
      'All 4 overload',
    )
  })

  test('a forgotten reload can be done late', () => {
    const game = arena()
    game.play({ type: 'fire', seat: 0, weapon: 'own' })
    game.end()
    expect(
      game.play({ type: 'reload', seat: 0, weapon: 'own', powerupsFirst: false }).text,
    ).toContain('late')
    expect(game.state().gear[0]).toMatchObject({ ammo: { red: 0 }, weapons: [{ loaded: true }] })
  })

  test.each([1, 2, 3])(
    '%i late damage gives the table that dealing it in time would have',
    (late) => {
      const forgot = arena()
      const inTime = arena()
      for (const game of [forgot, inTime]) {
        game.leaveSkulls(2)
        game.hit(3, 11)
        game.hit(2, 9)
        if (game === inTime) game.hit([2, 3], late)
        game.end()
        game.hit(2, 2, 1)
        game.rush()
      }
      forgot.play({ type: 'late-attack', targets: [2, 3], damage: late, marks: 0 })
      expect(forgot.state()).toEqual(inTime.state())
    },
  )
})
