import fc from 'fast-check'
import { expect, test } from 'vitest'
import { shuffle } from '../../../../core/dice'
import { preview } from '../../../../core/preview'
import { defaultRulings } from '../../../../core/rulings'
import { Cube } from '../../data/weapons'
import { RULINGS } from '../../rulings'
import { arena } from '../../testing/arena'
import { playOn } from '../../tools/random-play'
import { attackerOf, attackOffers, gearOffers, grabOffers, offers, readingOffers } from './hit'
import { play } from '../play'
import { activeSeat, boardOf, seatsOf } from '../state'

const rulings = defaultRulings(RULINGS)

/** Checks every offer of a state against what `play` does. */
function checkOffers(state) {
  const tried = (command) =>
    preview({ play }, state, command, { rulings: rulings, override: false })
  const refusalOf = (command) => {
    const { outcome } = tried(command)
    return outcome.ok ? null : outcome
  }
  const accepts = (command) => !refusalOf(command)
  /** An offer is refused with just its objection. What is withheld is refused. */
  const agrees = (offer, command) => {
    if (offer) expect(refusalOf(command)).toEqual(offer.objection)
    else expect(accepts(command)).toBe(false)
  }
  const offered = offers(state)
  const { turn, isOver } = state.table
  const seats = seatsOf(state)
  const active = activeSeat(state)
  expect(JSON.parse(JSON.stringify(offered))).toEqual(offered)

  expect(accepts({ type: 'end-turn', turn })).toBe(offered.next === 'end-turn')
  expect(accepts({ type: 'end-frenzy' })).toBe(offered.next === 'end-frenzy')
  expect(accepts({ type: 'flip', seats: [] })).toBe(offered.stage === 'flips')
  expect(accepts({ type: 'set-tracking', tracking: 'hits' })).toBe(offered.canSwitchTracking)
  for (const purpose of ['actions', 'weapon']) {
    const rush = offered.rushes.find((one) => one.purpose === purpose)
    const command = { type: 'rush', purpose }
    agrees(rush, command)
    if (rush && !rush.objection) {
      expect(boardOf(tried(command).state, active).killshotAt).toBe(rush.killshotAt)
    }
  }

  for (const dealer of [null, 'late', ...seats.filter((seat) => seat !== active)]) {
    const targets = [(attackerOf(state, dealer) + 1) % seats.length]
    const offer = attackOffers(state, rulings, { dealer, targets }, 4)
    const shot = { targets, damage: 4, marks: 0 }
    const command =
      dealer === 'late'
        ? { type: 'late-attack', ...shot }
        : { type: 'attack', attacker: offer.attacker, ...shot }
    agrees(offered.dealers.some((one) => one.dealer === dealer) && offer, command)
  }

  for (const seat of seats) {
    const { canTakeTurn, tokens } = offered.boards[seat]
    expect(accepts({ type: 'set-turn', seat })).toBe(canTakeTurn)
    for (const owner of seats) {
      for (const by of [1, -1]) {
        const move = tokens.find((one) => one.owner === owner && one.by === by)
        agrees(move, { type: 'token', owner, target: seat, by })
      }
    }
  }
  if (isOver) return

  const seat = active
  const damage = Array(11).fill((seat + 1) % seats.length)
  expect(
    accepts({ type: 'killshot', turn, victim: seat, damage, overkill: false, endsTurn: false }),
  ).toBe(offered.stage === 'killshots')
  const gear = gearOffers(state, seat)
  for (const type of ['cube', 'powerup']) {
    const spendable = Cube.options.filter((colour) => accepts({ type, seat, colour, by: -1 }))
    expect(spendable).toEqual(gear.spendable[type])
  }
  for (const { id: weapon, canFire, canReload } of gear.weapons) {
    expect(accepts({ type: 'fire', seat, weapon })).toBe(canFire)
    const refusal = refusalOf({ type: 'reload', seat, weapon, powerupsFirst: false })
    expect(!refusal || refusal.rule === 'Ammo').toBe(canReload)
  }
  const { drops, weapons } = grabOffers(state, seat)
  for (const { id: weapon, holder, isShort } of weapons) {
    const command = { type: 'grab', seat, weapon, drop: drops[0] ?? null, powerupsFirst: false }
    expect(accepts(command)).toBe(holder === null && !isShort)
  }
}

test('through random play, what is offered is accepted and what is withheld is refused', () => {
  const stages = new Set()
  const matches = fc.record({
    seed: fc.integer({ min: 1, max: 1e6 }),
    players: fc.integer({ min: 3, max: 6 }),
    ending: fc.constantFrom('frenzy', 'sudden-death'),
    dlc: fc.boolean(),
  })
  const property = fc.property(matches, (options) => {
    const check = (state) => {
      stages.add(offers(state).stage)
      checkOffers(state)
    }
    const game = arena(options)
    playOn(game, (state) => {
      if (game.random() < 0.06) check(state)
      return false
    })
    check(game.state())

    const brief = arena({ ...options, tracking: 'killshots' })
    while (!brief.state().table.isOver) {
      check(brief.state())
      const { stage, next } = offers(brief.state())
      const { turn } = brief.state().table
      const [victim, killer] = shuffle(seatsOf(brief.state()), brief.random)
      const damage = Array(11).fill(killer)
      if (stage === 'flips') brief.play({ type: 'flip', seats: [] })
      else if (next) brief.play(next === 'end-turn' ? { type: next, turn } : { type: next })
      else brief.play({ type: 'killshot', turn, victim, damage, overkill: false, endsTurn: false })
    }
  })
  fc.assert(property, { seed: 6, numRuns: 6 })
  expect(stages).toEqual(new Set(['hits', 'killshots', 'flips', 'final']))
})

test.each([
  [0, false, { overkill: false, killshotAt: 11, hasRoom: true, canSave: false }],
  [1, true, { overkill: false, killshotAt: 11, hasRoom: true, canSave: true }],
  [9, true, { overkill: true, killshotAt: 8, hasRoom: true, canSave: true }],
  [11, false, { overkill: false, killshotAt: 11, hasRoom: true, canSave: true }],
  [12, false, { overkill: true, killshotAt: 11, hasRoom: false, canSave: true }],
])('%i tokens read off a board, with overkill ticked: %s', (tokens, saysOverkill, expected) => {
  const state = arena({ tracking: 'killshots' }).state()
  const offered = readingOffers(state, 1, Array(tokens).fill(0), saysOverkill)
  expect({ ...offered, ...offered.board }).toMatchObject({ ...expected, opponents: [0, 2, 3] })
})
