import { expect, test } from 'vitest'
import { pick, rollDie, shuffle } from '../../../../core/dice'
import { isEqual } from '../../../../core/is-equal'
import { preview } from '../../../../core/preview'
import { defaultRulings } from '../../../../core/rulings'
import { standInWeapon } from '../../data/cards'
import { CharacterId } from '../../data/characters'
import { blankEffect } from '../../data/effect'
import { WeaponId } from '../../data/weapons'
import { RULINGS } from '../../rulings'
import { arena } from '../../testing/arena'
import { activeSeat, boardOf, opponentsOf, phaseOf, seatsOf } from '../lookups'
import { play } from '../play'
import { droppableWeapons } from '../rules/weapons'
import { isPossible } from './checked'
import {
  boardCorrectionOffers,
  boardOffers,
  cardOffers,
  characterOffer,
  killCorrectionOffers,
  trackCorrectionOffer,
  trackingOffers,
} from './corrections'
import { followUpOffers, ownTokenOffers } from './follow-ups'
import { lateReloadOffers, stockOffers, weaponMenuOffers, weaponOffers } from './gear'
import { grabOffers, tileOffers } from './grab'
import { dealerOptions, hitOffers, lastHitAim, lateHitOffers } from './hit'
import { flipOffer, nextOffer, readingOffers, unreadOffer } from './killshot'
import { shotOffers, startAiming } from './shot'
import { endTurnOffers, rushOffers } from './turn'

const rulings = defaultRulings(RULINGS)
const tried = (state, command) => preview({ play }, state, command, { rulings, override: false })
const accepts = (state, command) => tried(state, command).outcome.ok

const RUSH_CARD = {
  ...standInWeapon('violet', 0),
  id: 'typed',
  effects: [{ ...blankEffect(0), costsRush: true }],
}
const TYPED = { abilities: [], ownWeapons: [RUSH_CARD] }

function padOffers(state, random) {
  const dealers = dealerOptions(state).map(({ value }) => value)
  const dealer = dealers.length && random() < 0.3 ? pick(dealers, random) : null
  const aim = (random() < 0.2 && lastHitAim(state)) || {
    dealer,
    targets: [pick(seatsOf(state), random)],
  }
  const { damage, marks } =
    aim.dealer === 'late' ? lateHitOffers(state, aim, rulings) : hitOffers(state, aim)
  return [...damage, ...marks]
}

/** The offer to fire after each tap of a shot, finished or not. */
function aimingOffers(state, random) {
  const held = weaponOffers(state).map(({ id }) => id)
  const weapon = pick(held.length && random() < 0.7 ? held : WeaponId.options, random)
  const offers = [shotOffers(state, startAiming(weapon))]
  while (offers.length < 4) {
    const { effects, boards } = offers.at(-1)
    offers.push(shotOffers(state, pick([...effects, ...boards], random).next))
  }
  return offers
}

const someTokens = (state, seat, random) =>
  Array.from({ length: 5 + rollDie(7, random) }, () => pick(opponentsOf(state, seat), random))

/** Every step of play, with the offers that it makes for some input. */
const withAnswers = (one) => [one, ...(one.asks?.answers.flatMap(withAnswers) ?? [])]

const STEPS = {
  hit: padOffers,
  shot: aimingOffers,
  rush: rushOffers,
  followUp: (state) => followUpOffers(state).flatMap(withAnswers),
  ownToken: (state, _, seat) => ownTokenOffers(state, activeSeat(state), seat),
  endTurn: (state) => [endTurnOffers(state).end, ...endTurnOffers(state).reloads],
  lateReload: lateReloadOffers,
  tile: (state) => tileOffers(state).flatMap(({ offers }) => offers),
  grab(state, random, seat) {
    const drop = pick([null, ...droppableWeapons(state.gear[seat])], random)
    return grabOffers(state, seat, { drop, powerupsFirst: random() < 0.5 }).weapons
  },
  weapon: (state, _, seat) =>
    weaponOffers(state, seat).flatMap((one) =>
      one.toggle ? [one.toggle, ...weaponMenuOffers(state, seat, one)] : [],
    ),
  stock: (state, random, seat) =>
    stockOffers(state, seat, pick(['cube', 'powerup'], random)).flatMap((one) => [
      one.gain,
      one.spend,
    ]),
  board: (state, _, seat) => Object.values(boardOffers(state, seat)).flat(),
  tracking: trackingOffers,
  next: (state) => [nextOffer(state)],
  flip: (state, _, seat) => [flipOffer(state, [seat])],
  reading(state, random, victim) {
    const damage = someTokens(state, victim, random)
    const { save, another } = readingOffers(state, { victim, damage, saysOverkill: random() < 0.3 })
    return [save, another]
  },
  unread: (state) => [unreadOffer(state)],
  corrections(state, random, seat) {
    const damage = someTokens(state, 0, random)
    const board = {
      ...boardOf(state, seat),
      damage: damage.slice(5),
      killshotAt: 4 + rollDie(7, random),
    }
    return [
      boardCorrectionOffers(state, seat, board).save,
      trackCorrectionOffer(state.table.track),
      state.killed.length && killCorrectionOffers(state, { kill: 0, damage, overkill: false }).save,
    ]
  },
  cards: (state, random, seat) => [
    characterOffer(state, seat, pick(CharacterId.options, random), TYPED),
    ...cardOffers(state, TYPED),
  ],
}
const COMMON_STEPS = ['hit', 'shot', 'followUp', 'endTurn', 'reading', 'next']

/** What a screen leaves out, the rules refuse. */
function checkWithheld(state, seat) {
  const active = activeSeat(state)
  const dealers = dealerOptions(state).map(({ value }) => value)
  const hit = { targets: [seat], damage: 1, marks: 0 }
  const tokens = boardOffers(state, seat).tokens.map(({ command }) => command)
  const moves = seatsOf(state).flatMap((owner) =>
    [1, -1].map((by) => ({ type: 'token', owner, target: seat, by })),
  )
  const withheld = [
    !dealers.includes(null) && { type: 'attack', attacker: active, ...hit },
    !dealers.includes('late') && { type: 'late-attack', ...hit },
    !rushOffers(state).length && { type: 'rush', purpose: 'weapon' },
    !nextOffer(state) && { type: 'end-turn', turn: state.table.turn },
    nextOffer(state)?.command.type !== 'end-frenzy' && { type: 'end-frenzy' },
    ...moves.filter((move) => !tokens.some((token) => isEqual(token, move))),
  ]
  expect(withheld.filter((command) => command && accepts(state, command))).toEqual([])
}

test('in matches played by their offers, each offer is accepted, or refused with its objection', () => {
  const accepted = new Set()
  const phases = new Set()
  for (let seed = 1; seed <= 12; seed++) {
    const game = arena({
      seed,
      players: 3 + (seed % 4),
      ending: seed % 5 ? 'frenzy' : 'sudden-death',
      dlc: seed % 7 > 0,
      tracking: seed % 3 ? 'hits' : 'killshots',
      tracksGear: seed % 2 > 0,
    })
    const { random } = game
    let state = game.state()
    for (let move = 0, sinceEnd = 0; move < 300 && sinceEnd < 15; move++) {
      const step = pick(random() < 0.5 ? COMMON_STEPS : Object.keys(STEPS), random)
      const seat = random() < 0.7 ? activeSeat(state) : pick(seatsOf(state), random)
      const offers = STEPS[step](state, random, seat).filter(Boolean)
      const results = offers.map(({ command }) => tried(state, command))
      const refusals = results.map(({ outcome }) => (outcome.ok ? null : outcome))
      expect(refusals, `${step}, seed ${seed}`).toEqual(offers.map(({ objection }) => objection))
      if (move % 10 === 0) checkWithheld(state, seat)
      phases.add(phaseOf(state))
      if (refusals.includes(null)) accepted.add(step)
      if (state.table.isOver) sinceEnd++
      state = shuffle(results, random).find(({ outcome }) => outcome.ok)?.state ?? state
    }
  }
  expect(accepted).toEqual(new Set(Object.keys(STEPS)))
  expect(phases).toEqual(new Set(['hits', 'killshots', 'flips', 'final']))
})

test.each([0, 10])('with %i damage, a rush moves the tile as its offer says', (damage) => {
  const game = arena()
  game.correct(0, { damage: Array(damage).fill(1) })
  const { cost, command } = rushOffers(game.state()).at(-1)
  game.play(command)
  expect([cost, game.board(0).killshotAt]).toEqual(damage ? ['free', 11] : ['killshot to 10', 10])
})

test.each([
  [0, false, { overkill: false, killshotAt: 11, hasRoom: true, canSave: false }],
  [1, true, { overkill: false, killshotAt: 11, hasRoom: true, canSave: true }],
  [9, true, { overkill: true, killshotAt: 8, hasRoom: true, canSave: true }],
  [11, false, { overkill: false, killshotAt: 11, hasRoom: true, canSave: true }],
  [12, false, { overkill: true, killshotAt: 11, hasRoom: false, canSave: true }],
])('%i tokens read off a board, with overkill ticked: %s', (tokens, saysOverkill, expected) => {
  const state = arena({ tracking: 'killshots' }).state()
  const offered = readingOffers(state, { victim: 1, damage: Array(tokens).fill(0), saysOverkill })
  expect({ ...offered, ...offered.board, canSave: isPossible(offered.save) }).toMatchObject({
    ...expected,
    opponents: [0, 2, 3],
  })
})

test('a character that is in the match is offered with its cards, and another with the collection’s', () => {
  const state = arena({ players: 3 }).state()
  const dozers = { ...standInWeapon('dozer', 0), id: 'typed' }
  const typed = { abilities: [], ownWeapons: [RUSH_CARD, dozers] }
  const weaponFor = (character) => characterOffer(state, 1, character, typed).command.ownWeapon
  expect([weaponFor('violet'), weaponFor('dozer')]).toEqual([state.fighters[0].ownWeapon, dozers])
})
