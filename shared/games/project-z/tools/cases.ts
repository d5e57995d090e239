import { z } from 'zod'
import { byId } from '../../../core/by-id'
import { Faction } from '../data/factions'
import { printedWeapon } from '../data/weapons'
import { Harm } from '../match/commands'
import { armsOf, escapeWords, profileOf } from '../match/lookups'
import { result } from '../match/result'
import { planAttack } from '../match/rules/attack-plan'
import { uncancelledOdds } from '../match/rules/combat-dice'
import { waveNow } from '../match/rules/phases'
import { Health, Killer } from '../match/state'
import { isLegal } from '../roster/legality'
import { aftermath, underdog } from './hold-out-cases'
import { adapter, rulings, teamOf, trialOf } from './trial'

const traits = z.array(z.string()).default([])
const flag = z.boolean().default(false)
const dice = z.int().min(0).max(200)

const spawn = adapter({ scenario: z.int(), cards: dice.default(3) }, ({ scenario, cards }) => {
  const trial = trialOf(scenario, [teamOf('survivors', Array(cards).fill({}))])
  const wave = () =>
    waveNow(trial.fight, rulings) ?? trial.fight.scenario.layout.entryPoints.map(() => 0)
  return trial.fight.scenario.schedule.map((_, index) => {
    const start = wave()
    trial.play({ type: 'skip', turn: index + 1, phase: 'initiative', to: 'upkeep' })
    const upkeep = wave()
    trial.play({ type: 'next', turn: index + 1, phase: 'upkeep' })
    return { start, upkeep }
  })
})

const loadout = adapter({ weapons: z.array(z.string()) }, ({ weapons }) => ({
  legal: isLegal(
    teamOf('survivors', [{}], { weapons: weapons.map((id) => printedWeapon(id).id) }),
    rulings,
  ),
}))

const shot = adapter(
  {
    weapon: z.string(),
    mode: z.string().optional(),
    distance: z.number(),
    moved: flag,
    sight: flag,
    driver: flag,
    traits,
  },
  ({ weapon, mode, distance, moved, sight, driver, traits }) => {
    const weapons = [printedWeapon(weapon).id, ...(sight ? ['sight'] : [])]
    const trial = trialOf(1, [teamOf('motorcycle-gang', [{ traits }], { weapons, driver })])
    if (moved) trial.play({ type: 'move', fighter: 0, how: 'move' })
    const arms = armsOf(profileOf(trial.fight, 0), rulings).filter(({ range }) => range !== null)
    const arm = (byId(arms, mode) ?? arms[0])?.id ?? ''
    const targets = [{ fighter: null, result: null }]
    const attack = { attacker: 0, arm, distance, engaging: false, targets }
    const dice = planAttack(trial.fight, attack, rulings)?.dice.total
    const allowed = trial.play({ type: 'attack', ...attack, rolled: null })
    return allowed ? { allowed, dice } : { allowed }
  },
)

const blow = z.object({ result: Harm, from: z.enum(['shooting', 'melee']) })

const wounds = adapter({ traits, results: z.array(blow) }, ({ traits, results }) => {
  const trial = trialOf(1, [teamOf('survivors', [{ traits }])])
  for (const one of results) trial.play({ type: 'harm', fighter: 0, by: null, ...one })
  const { health, wounds } = profileOf(trial.fight, 0).fighter
  return { state: health, wounds }
})

const odds = adapter({ attackDice: dice, resilienceDice: dice }, (given) => {
  const [chance = 0] = uncancelledOdds(given.attackDice, given.resilienceDice, rulings)
  // Rounding twice stops floating-point error from deciding an exact half, such as in 127/128.
  return Math.round(Number((chance * 1e6).toFixed(6))) / 1e6
})

const miniature = z.object({
  state: Health,
  loot: z.int().nullish(),
  slainBy: Killer.default(null),
  safe: flag,
  exited: flag,
})

const score = adapter(
  {
    scenario: z.int(),
    unclaimedLoot: z.array(z.int()).default([]),
    teams: z.array(z.object({ faction: Faction, miniatures: z.array(miniature) })),
  },
  ({ scenario, unclaimedLoot, teams }) => {
    const built = teams.map((team) => teamOf(team.faction, Array(team.miniatures.length).fill({})))
    const trial = trialOf(scenario, built)
    for (const marker of trial.fight.loot.keys()) {
      trial.play({ type: 'correct-marker', marker, changes: { lies: 'removed' } })
    }
    for (const value of unclaimedLoot) trial.play({ type: 'add-marker', value })
    for (const [fighter, one] of teams.flatMap((team) => team.miniatures).entries()) {
      if (typeof one.loot === 'number') {
        trial.play({ type: 'add-marker', value: one.loot })
        trial.play({ type: 'pick-up', fighter, marker: trial.fight.loot.length - 1 })
      }
      if (one.state !== 'operative') {
        // A case may name any killer, as a table that overrules the tracker may.
        const blow = { fighter, result: one.state, from: 'melee', by: one.slainBy } as const
        trial.play({ type: 'harm', ...blow }, true)
      }
      if ((one.safe || one.exited) && escapeWords(trial.fight)) {
        trial.play({ type: 'escape', fighter })
      }
    }
    const { sides } = result(trial.fight, rulings)
    return {
      scores: sides.map(({ score }) => score),
      winners: sides.flatMap(({ verdict }, index) => (verdict === 'loss' ? [] : [index])),
    }
  },
)

export const CASES = { spawn, loadout, shot, wounds, odds, score, aftermath, underdog }
