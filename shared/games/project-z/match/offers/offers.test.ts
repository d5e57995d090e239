import fc from 'fast-check'
import { expect, test } from 'vitest'
import { newTable } from '../../../../campaign/testing/table'
import { preview } from '../../../../core/preview'
import { Faction } from '../../data/factions'
import { SAMPLE_CARDS } from '../../data/sample-cards'
import { sampleTeam } from '../../data/sample-teams'
import { projectZ } from '../../game'
import { actionOffers, armOffers, attackOffers, fateOffers, offers } from './offers'
import { addCard } from '../../roster/team'
import { SCENARIOS } from '../../scenarios/built-in'
import { attackWith } from '../../testing/fights'
import { playAtRandom } from '../../tools/random-play'

const unopposed = (judged) =>
  judged.flatMap(({ command, objection }) => (objection ? [] : [command]))

/** Each command that the table or a team might try, and whether it is offered. */
function* tableTrials(fight, offered) {
  const { turn, phase } = fight
  yield [{ type: 'next', turn, phase }, offered.next !== null]
  yield [{ type: 'skip', turn, phase, to: 'upkeep' }, offered.canSkipToUpkeep]
  if (fight.loot.length) yield [{ type: 'value-marker', marker: 0, value: 2 }, offered.canValueLoot]
  for (const [side, { grit, trades }] of offered.sides.entries()) {
    yield [{ type: 'initiative', turn, side, hits: null }, offered.initiative.includes(side)]
    for (const use of ['re-roll', 'mean', 'other']) {
      yield [{ type: 'spend-grit', side, use }, unopposed(grit).some((one) => one.use === use)]
    }
    for (const cards of [0, 1, 3, 4, 5]) {
      yield [{ type: 'all-hope-lost', side, cards }, trades.some((one) => one.cards === cards)]
    }
  }
}

/** The same for one miniature. */
function* fighterTrials(fight, offered, fighter, rulings) {
  const { shocks, deaths, canRecover, canEscape } = fateOffers(fight, fighter)
  const { moves, reloads, pickUps } = actionOffers(fight, fighter)
  const blow = { type: 'harm', fighter, from: 'melee' }
  yield [{ ...blow, result: 'shocked', by: null }, shocks.length > 0]
  for (const by of ['zombies', ...fight.sides.keys()]) {
    yield [{ ...blow, result: 'slain', by }, deaths.some((one) => one.by === by)]
  }
  yield [{ type: 'recover', fighter }, canRecover]
  yield [{ type: 'escape', fighter }, canEscape]
  for (const how of ['move', 'run', 'maverick']) {
    yield [{ type: 'move', fighter, how }, unopposed(moves).some((one) => one.how === how)]
  }
  for (const marker of fight.loot.keys()) {
    yield [
      { type: 'pick-up', fighter, marker },
      unopposed(pickUps).some((one) => one.marker === marker),
    ]
    yield [
      { type: 'correct-marker', marker, changes: { holder: fighter } },
      offered.holders.includes(fighter),
    ]
  }
  const ways = unopposed([...offered.rollOffs, ...reloads.flatMap((gun) => gun.ways)])
  for (const weapon of fight.fighters[fighter].weapons) {
    for (const by of ['roll', 'grit', 'card']) {
      const isOffered = ways.some(
        (one) => one.fighter === fighter && one.weapon === weapon && one.by === by,
      )
      yield [{ type: 'reload', fighter, weapon, by }, isOffered]
    }
  }
  for (const { id } of armOffers(fight, fighter, rulings).arms) {
    const attack = attackWith(id, { attacker: fighter, distance: 7 })
    yield [attack, !attackOffers(fight, attack, rulings).objection]
  }
  const bite = attackWith('melee-improvised', {
    attacker: null,
    targets: [{ fighter, result: null }],
  })
  yield [bite, offered.combatants.includes(fighter)]
}

/** Teams of every sample card, so that every trait that bears on an offer is in play. */
function enlistEveryCard(table) {
  for (const faction of Faction.options) {
    const team = sampleTeam(faction, faction)
    const others = SAMPLE_CARDS.filter((card) => card.faction === faction).slice(team.units.length)
    for (const card of others) addCard(team, card.id, card)
    table.editRoster({ type: 'add-team', team, playerId: null })
  }
}

test('through random play, what is offered is accepted and what is withheld is refused', () => {
  const seen = new Map()
  const property = fc.property(fc.nat(), fc.constantFrom(...SCENARIOS), (seed, scenario) => {
    const table = newTable(projectZ, seed)
    enlistEveryCard(table)
    let taps = 0
    function playAndCheck(played) {
      const outcome = table.play(played)
      taps += 1
      if (taps % 5 && played.type !== 'next') return outcome
      const fight = table.state()
      const rulings = table.rulings()
      const offered = offers(fight, rulings)
      expect(JSON.parse(JSON.stringify(offered))).toStrictEqual(offered)
      const fighter = played.fighter ?? played.attacker ?? taps % fight.fighters.length
      const trials = [
        ...tableTrials(fight, offered),
        ...fighterTrials(fight, offered, fighter, rulings),
      ]
      const wrong = trials.filter(([command, isOffered]) => {
        seen.set(command.type, new Set(seen.get(command.type)).add(isOffered))
        const context = { rulings, override: false }
        return preview(projectZ, fight, command, context).outcome.ok !== isOffered
      })
      expect(wrong).toEqual([])
      return outcome
    }
    playAtRandom({ ...table, play: playAndCheck }, scenario)
  })
  const examples = [4, 6, 7].map((index) => [1, SCENARIOS[index]])
  fc.assert(property, { seed: 7, numRuns: 5, examples, endOnFailure: true })
  const alwaysOneWay = [...seen].filter(([, answers]) => answers.size < 2)
  expect(alwaysOneWay).toEqual([])
}, 60_000)
