import { expect, test } from 'vitest'
import { PAIRING_RULINGS, RANKING_RULINGS } from '../../core/season-rulings'
import { HOLD_OUT_RULINGS } from './hold-out/rulings'
import { armsOf, profileOf } from './match/lookups'
import { promptTexts } from './match/words/prompts'
import { projectZ } from './game'
import { RULINGS } from './rulings'
import { spawnSchedule } from './scenarios/spawns'
import { attackWith, fightOf, gang, survivors, teamOf } from './testing/fights'

const teams = () => [
  survivors({ weapons: ['rifle'] }, { weapons: ['chainsaw', 'chain'] }),
  gang({ miniatures: 2 }),
]

const upkeepOf = (turn) => (fight) =>
  spawnSchedule(fight.state().scenario, fight.rulings())[turn - 1].upkeep

const nextGameAfter = (result) => (fight) => {
  fight.harm(0, result)
  fight.skip('count-up')
  fight.finish()
  fight.begin()
  return fight.state().fighters.flatMap(({ side, health }) => (side ? [] : [health]))
}

/** For each ruling: an alternative, and what is seen by default and under it. */
const ALTERNATIVES = {
  'combat-die': {
    value: [2, 2, 2],
    see: (fight) => fight.plan(attackWith('rifle')).targets[0].odds[0].toFixed(3),
    outcomes: ['0.583', '0.407'],
  },
  'hand-size': {
    value: 3,
    see: (fight) => fight.skip('upkeep') && promptTexts(fight.state(), fight.rulings()).at(-1),
    outcomes: [5, 3].map((hand) => `Draw up to ${hand} Combat cards, or take 1 Grit instead.`),
  },
  melee: {
    value: 'hits',
    // One die a side: a hit, and then no defence (4 in 6) or no hit (3 in 6).
    see: (fight) =>
      fight
        .plan(attackWith('melee-improvised', { targets: [{ fighter: 2, result: null }] }))
        .targets[0].odds[0].toFixed(3),
    outcomes: ['0.333', '0.250'],
  },
  'two-gangs': {
    teams: () => [gang({}), teamOf('motorcycle-gang', [{}], 'others')],
    value: 'each',
    see: (fight) => fight.scores(),
    outcomes: [
      [0, 0],
      [5, 5],
    ],
  },
  'long-range': {
    value: 'listed',
    see: (fight) => fight.attempt(attackWith('rifle', { distance: 13 })).ok,
    outcomes: [true, false],
  },
  'heavy-in-one-hand': {
    value: 'own',
    see: (fight) => armsOf(profileOf(fight.state(), 1), fight.rulings())[0].dice.total,
    outcomes: [2, 10],
  },
  desperation: {
    value: 'first-loss',
    see(fight) {
      fight.play({ type: 'spend-grit', side: 0, use: 'other' })
      fight.harm(0, 'slain')
      return fight.state().sides[0].grit
    },
    outcomes: [1, 2],
  },
  'dropped-loot': {
    value: 'nobody',
    see(fight) {
      fight.play({ type: 'pick-up', fighter: 0, marker: 0 })
      fight.harm(0, 'shocked')
      return fight.scores()[1]
    },
    outcomes: [5, 4],
  },
  'last-upkeep': { value: 'places', see: (fight) => upkeepOf(6)(fight)[0], outcomes: [0, 2] },
  'junction-first-wave': {
    scenario: 'the-junction',
    value: 'six',
    see: (fight) => upkeepOf(1)(fight)[0],
    outcomes: [5, 6],
  },
  'solo-escalation': {
    scenario: 'nowhere-to-run',
    value: 'stop',
    see: (fight) => upkeepOf(3)(fight).join(),
    outcomes: ['1,5,5', '0,5,5'],
  },
  'last-stand-kills': {
    scenario: 'last-stand',
    value: 'zombies',
    see(fight) {
      fight.play(attackWith('rifle', { targets: [{ fighter: null, result: 'slain' }] }))
      return fight.scores()[0]
    },
    outcomes: [2, 4],
  },
  'faction-vp': {
    scenario: 'breakthrough',
    value: 'all',
    see: (fight) => fight.scores()[0],
    outcomes: [2, 4],
  },
  'campaign-points': {
    value: [2, 1],
    see: (fight) => projectZ.points({ verdict: 'win' }, fight.rulings()),
    outcomes: [3, 2],
  },
  'slain-return': {
    value: 'dead',
    see: nextGameAfter('slain'),
    outcomes: [['operative', 'operative'], ['operative']],
  },
  'shocked-recover': {
    value: 'shocked',
    see: (fight) => nextGameAfter('shocked')(fight)[0],
    outcomes: ['operative', 'shocked'],
  },
}

// Hold Out's own are tested beside it.
const TESTED_ELSEWHERE = { ...HOLD_OUT_RULINGS, ...PAIRING_RULINGS, ...RANKING_RULINGS }

test.each(Object.keys(RULINGS).filter((id) => !(id in TESTED_ELSEWHERE)))(
  'the alternative of %s changes an outcome',
  (id) => {
    const { scenario, value, see, outcomes, teams: made = teams } = ALTERNATIVES[id]
    const seen = [{}, { [id]: value }].map((rulings) => see(fightOf(made(), { scenario, rulings })))
    expect(seen).toEqual(outcomes)
  },
)
