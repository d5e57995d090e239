import { pick, rollDie, shuffle, type Random } from '../../../core/dice'
import { preview } from '../../../core/preview'
import type { Driver } from '../../../core/tools'
import { Faction } from '../data/factions'
import { sampleTeam } from '../data/sample-teams'
import type { Command } from '../match/commands'
import { armsOf, currentStep, profileOf } from '../match/lookups'
import { rolledInitiativeOffer } from '../match/offers/turn'
import { play } from '../match/play'
import { possibleKillers } from '../match/rules/harm'
import { isInitiativeFixed } from '../match/rules/phases'
import type { Fight } from '../match/state'
import { listTeams } from '../roster/state'
import type { Rulings } from '../rulings'
import { SCENARIOS } from '../scenarios/built-in'
import type { Scenario } from '../scenarios/scenario'
import type { ProjectZ } from '../types'
import { randomCorrection } from './random-corrections'

/** Something that a player might try in this phase. The rules may refuse it. */
function randomCommand(fight: Fight, rulings: Rulings, random: Random): Command {
  const anyOf = (items: unknown[]) => Math.max(0, rollDie(items.length, random) - 1)
  const profile = profileOf(fight, anyOf(fight.fighters))
  const { id: fighter } = profile
  const { side, reload } = profile.fighter
  if (fight.phase === 'upkeep') {
    const [weapon] = Object.keys(reload)
    const by = pick(['roll', 'roll', 'grit', 'card'] as const, random)
    return weapon ? { type: 'reload', fighter, weapon, by } : { type: 'recover', fighter }
  }
  if (random() < 0.05) return { type: 'spend-grit', side, use: 're-roll' }
  if (fight.scenario.objectives && random() < 0.03) {
    const objective = anyOf(fight.scenario.objectives)
    return { type: 'objective', side, objective, isAchieved: random() < 0.7 }
  }
  if (fight.phase === 'movement') {
    if (random() < 0.02) return { type: 'escape', fighter }
    if (random() < 0.15) return { type: 'pick-up', fighter, marker: anyOf(fight.loot) }
    return { type: 'move', fighter, how: random() < 0.9 ? 'move' : 'maverick' }
  }
  const result = random() < 0.9 ? null : pick(['shocked', 'shocked', 'slain'] as const, random)
  if (result && random() < 0.3) {
    const by = pick([...possibleKillers(fight, side), null], random)
    return { type: 'harm', fighter, result, from: 'melee', by }
  }
  const isMelee = fight.phase === 'melee'
  const arms = armsOf(profile, rulings).filter(({ range }) => (range === null) === isMelee)
  if (!arms.length) return { type: 'move', fighter, how: 'run' }
  return {
    type: 'attack',
    attacker: fighter,
    arm: pick(arms, random).id,
    rolled: null,
    distance: isMelee ? null : rollDie(8, random),
    engaging: isMelee && random() < 0.5,
    ...(fight.scenario.objectives && { extraDice: pick([-2, -1, 0, 1], random) }),
    targets: [{ fighter: random() < 0.4 ? null : anyOf(fight.fighters), result }],
  }
}

const TRIES_A_PHASE = 22
const OBJECTIVES = [
  { name: 'Hold the pharmacy', vp: 3 },
  { name: 'Set off the alarm', vp: -1 },
]

/** Plays the match last started as far as its count-up. */
function playOut(driver: Driver<ProjectZ>): void {
  const { random } = driver
  const rulings = driver.rulings()
  while (driver.state().phase !== 'count-up') {
    const fight = driver.state()
    if (fight.phase === 'initiative' && !isInitiativeFixed(fight)) {
      driver.play(rolledInitiativeOffer(fight, rulings, random).command)
      continue
    }
    const isQuiet = fight.phase === 'initiative' || !fight.fighters.length
    for (let tries = isQuiet ? 0 : TRIES_A_PHASE; tries > 0; tries--) {
      const command =
        random() < 0.025
          ? randomCorrection(driver.state(), random)
          : randomCommand(driver.state(), rulings, random)
      const context = { rulings, override: false }
      if (preview<ProjectZ>({ play }, driver.state(), command, context).outcome.ok) {
        driver.play(command)
      }
    }
    driver.play({ type: 'next', ...currentStep(driver.state()) })
  }
}

export function playAtRandom(driver: Driver<ProjectZ>, chosen?: Scenario): void {
  const { random } = driver
  for (const [index, faction] of Faction.options.entries()) {
    const campaign = driver.campaign()
    if (listTeams(campaign).length > index) continue
    const playerId = campaign.players[index]?.id ?? driver.addPlayer(`Player ${index + 1}`)
    driver.editRoster({ type: 'add-team', team: sampleTeam(faction, driver.newId()), playerId })
  }
  const scenario = chosen ?? pick(SCENARIOS, random)
  const seats = shuffle(listTeams(driver.campaign()), random)
    .slice(0, scenario.teams[1])
    .map(({ team }, zone) => ({ teamId: team.id, zone, survival: null }))
  // One game in four is a group's own variant of the scenario, with objectives.
  const isOwn = !chosen && random() < 0.25
  const own = { ...scenario, id: 'own', objectives: OBJECTIVES }
  driver.start({ scenario: isOwn ? own : scenario.id, layout: null, seats })
  playOut(driver)
  driver.finish()
}
