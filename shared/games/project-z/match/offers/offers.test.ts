import fc from 'fast-check'
import { freeze } from 'immer'
import { expect, test } from 'vitest'
import { pick, seeded, shuffle } from '../../../../core/dice'
import { isEqual } from '../../../../core/is-equal'
import { isAllowed } from '../../../../core/offer'
import { preview } from '../../../../core/preview'
import { VENDING_MACHINE } from '../../data/card'
import { Faction } from '../../data/factions'
import { SAMPLE_CARDS } from '../../data/sample-cards'
import { sampleTeam } from '../../data/sample-teams'
import { projectZ } from '../../game'
import { addCard } from '../../roster/team'
import { SCENARIOS } from '../../scenarios/built-in'
import { attackWith } from '../../testing/fights'
import { rulings, trialOf } from '../../tools/trial'
import { Command } from '../commands'
import { profileOf } from '../lookups'
import { attackOffers, isCombatant } from './attack'
import {
  creditOffers,
  killerOffers,
  teamCorrections,
  turnCorrection,
  weaponCounts,
} from './corrections'
import { fighterOffers } from './fighter'
import { ADD_MARKER, markerPlaceOffers, markerValueOffer } from './loot'
import { dealOffer, teamOffers } from './team'
import { rolledInitiativeOffer, turnOffers } from './turn'

/** Teams of every sample card, so that every trait that bears on an offer is in play. */
const TEAMS = Faction.options.map((faction) => {
  const team = { ...sampleTeam(faction, faction), survival: [VENDING_MACHINE] }
  const others = SAMPLE_CARDS.filter((card) => card.faction === faction).slice(team.units.length)
  for (const card of others) addCard(team, card.id, card)
  return team
})

function attacksBy(fight, attacker, random) {
  const fighter = pick([null, ...fight.fighters.keys()], random)
  const targets = [{ fighter, result: null }]
  const pending = { attacker, arm: '', engaging: false, targets, dice: [], shares: null }
  const arm = pick(attackOffers(fight, pending, rulings).arms, random).value
  const { results, record } = attackOffers(fight, { ...pending, arm }, rulings)
  return [...results, record]
}

/** Every offer that is made in play while this miniature is selected. */
function playOffers(fight, fighter, random) {
  const { side } = fight.fighters[fighter]
  const team = teamOffers(fight, side, rulings)
  const { next, upkeep, initiative, rollOffs } = turnOffers(fight)
  return {
    turn: [next, upkeep, ...initiative, rolledInitiativeOffer(fight, rulings, random)],
    own: [
      ...Object.values(team).flat(),
      ...Object.values(fighterOffers(fight, fighter)).flat(),
      ...rollOffs,
      ...attacksBy(fight, fighter, random),
    ],
  }
}

/** The corrections and the like. They are many and hardly vary, so not every state checks them. */
function otherOffers(fight, fighter, random) {
  const profile = profileOf(fight, fighter)
  const { side } = profile.fighter
  const fields = Object.values(teamCorrections(fight, side, rulings)).flat()
  const [marker] = shuffle([...fight.loot.keys()], random)
  return [
    turnOffers(fight).countUp,
    turnCorrection(fight, { active: side }),
    dealOffer(side, VENDING_MACHINE),
    ADD_MARKER,
    ...attacksBy(fight, null, random),
    ...fields.map(({ value, offerFor }) => offerFor(value)),
    ...weaponCounts(profile, rulings).map(({ offerFor }) => offerFor(1)),
    ...(profile.fighter.health === 'slain' ? killerOffers(fight, profile) : []),
    ...creditOffers(fight, profile),
    ...(marker === undefined
      ? []
      : [markerValueOffer(fight, marker), ...markerPlaceOffers(fight, marker)]),
  ]
}

/** Commands that a player might try. Each must be offered if the rules would accept it. */
function* attempts(fight, fighter) {
  const { turn, fighters, sides, loot } = fight
  const { side, weapons, health } = fighters[fighter]
  const from = fight.phase === 'shooting' ? 'shooting' : 'melee'
  yield { type: 'initiative', turn, side, hits: null }
  for (const use of ['re-roll', 'mean', 'other']) yield { type: 'spend-grit', side, use }
  for (const cards of [0, 1, 3, 4, 5]) yield { type: 'all-hope-lost', side, cards }
  // Shocking the Shocked is accepted but does nothing, so Recovers is offered in its place.
  if (health !== 'shocked') yield { type: 'harm', fighter, from, result: 'shocked', by: null }
  for (const by of ['zombies', ...sides.keys()])
    yield { type: 'harm', fighter, from, result: 'slain', by }
  yield { type: 'recover', fighter }
  yield { type: 'escape', fighter }
  for (const how of ['move', 'run', 'maverick']) yield { type: 'move', fighter, how }
  for (const marker of loot.keys()) yield { type: 'pick-up', fighter, marker }
  for (const weapon of weapons) {
    for (const by of ['roll', 'grit', 'card']) yield { type: 'reload', fighter, weapon, by }
  }
}

/** A refusal changes nothing, so it is played on the frozen state, which is faster and proves that. */
function outcomeOf(fight, command, shouldPass) {
  const context = { rulings, override: false }
  return shouldPass
    ? preview(projectZ, fight, command, context).outcome
    : projectZ.play(freeze(fight, true), command, context)
}

const STATES_A_GAME = 60

test('an offer is accepted or refused as it says, and what is withheld is refused', () => {
  const seen = new Map()
  const note = ({ type }, isOk) => seen.set(type, new Set(seen.get(type)).add(isOk))

  function check(fight, fighter, offers) {
    const wrong = offers.filter(({ label, command, objection }) => {
      const outcome = outcomeOf(fight, Command.parse(command), !objection)
      note(command, outcome.ok)
      return !label || !isEqual(outcome.ok ? null : outcome, objection)
    })
    const missing = [...attempts(fight, fighter)].filter((command) => {
      if (offers.some((offer) => isEqual(offer.command, command))) return false
      note(command, false)
      return outcomeOf(fight, command, false).ok
    })
    expect({ wrong, missing }).toEqual({ wrong: [], missing: [] })
    const bite = attackWith('melee-improvised', {
      attacker: null,
      targets: [{ fighter, result: null }],
    })
    const isOffered = isCombatant(fight, fighter)
    expect(outcomeOf(fight, bite, isOffered).ok).toBe(isOffered)
  }

  const property = fc.property(fc.nat(), fc.constantFrom(...SCENARIOS.keys()), (seed, index) => {
    const random = seeded(seed)
    const game = trialOf(index + 1, shuffle(TEAMS, random).slice(0, SCENARIOS[index].teams[1]))
    // A few miniatures take all the action, so that they run out of Grit, reload and die.
    const busy = shuffle([...game.fight.fighters.keys()], random).slice(0, 6)
    for (let state = 0; state < STATES_A_GAME; state++) {
      const fighter = pick(busy, random)
      const { turn, own } = playOffers(game.fight, fighter, random)
      const others = state % 10 === 9 ? otherOffers(game.fight, fighter, random) : []
      check(game.fight, fighter, [...turn, ...own, ...others])
      const taken = pick(random() < 0.3 ? turn : own, random)
      game.play(taken.command, !isAllowed(taken))
    }
    game.play(turnOffers(game.fight).countUp.command)
    const { turn, own } = playOffers(game.fight, busy[0], random)
    check(game.fight, busy[0], [...turn, ...own])
  })
  const examples = SCENARIOS.map((_, index) => [1, index])
  fc.assert(property, { seed: 7, numRuns: 20, examples, endOnFailure: true })
  const neverRefused = [...seen].flatMap(([type, answers]) => (answers.has(false) ? [] : type))
  const neverAccepted = [...seen].flatMap(([type, answers]) => (answers.has(true) ? [] : type))
  expect(neverAccepted).toEqual([])
  expect(neverRefused.sort()).toEqual([
    'add-marker',
    'correct-fighter',
    'correct-side',
    'correct-turn',
    'deal-survival',
    'regain-grit',
  ])
}, 60_000)
