import { listed, plural } from '../../../../core/words'
import type { Rulings } from '../../rulings'
import { droppedWave, waveSize, waveText } from '../../scenarios/spawns'
import { sideOf, zombieSide } from '../lookups'
import { hasNumbers, isEscalating, isInitiativeFixed, isLastTurn, waveNow } from '../rules/phases'
import type { Fight } from '../state'

export interface Step {
  text: string
  /** It puts zombies on the table or flips their entry points, so it must not be missed. */
  isWave: boolean
}

const step = (text: string, isWave = false): Step => ({ text, isWave })

function zombieTeamName(fight: Fight): string | null {
  const side = zombieSide(fight)
  return side === null ? null : sideOf(fight, side).name
}

/** Zombies enter by the schedule, or as a Zombie Team chooses at the start and in each Upkeep. */
function zombieSteps(fight: Fight, rulings: Rulings): Step[] {
  const master = zombieTeamName(fight)
  if (master && (fight.phase === 'upkeep' || fight.turn === 1)) {
    return [step(`${master} chooses how many zombies enter at the entry points.`)]
  }
  const wave = waveNow(fight, rulings)
  const dropped =
    fight.phase === 'upkeep' && isLastTurn(fight) && droppedWave(fight.scenario, rulings)
  if (dropped) return [step(`The last wave of ${dropped} is left out, since it would never act.`)]
  return wave ? [step(`${waveText(wave)}.`, waveSize(wave) > 0)] : []
}

const escalationSteps = (fight: Fight): Step[] =>
  isEscalating(fight) ? [step('Escalation: flip the entry points.', true)] : []

function initiativeStep(fight: Fight): Step {
  if (isInitiativeFixed(fight)) return step(`${sideOf(fight, 0).name} has the initiative.`)
  return step('Each player rolls 5 Combat dice. Most hits wins; ties re-roll.')
}

function movementSteps(fight: Fight): Step[] {
  const master = zombieTeamName(fight)
  const zombies = master
    ? `${master} moves the zombies freely.`
    : 'Zombies walk 4″ toward the nearest living miniature.'
  return [step('Move your miniatures. End a move on Loot to pick it up.'), step(zombies)]
}

/** Upkeep: check escalation, place zombies, roll off Reload counters, then draw Combat cards. */
function upkeepSteps(fight: Fight, rulings: Rulings): Step[] {
  const steps = [...escalationSteps(fight), ...zombieSteps(fight, rulings)]
  if (isLastTurn(fight)) return [...steps, step('This is the last turn. The count-up is next.')]
  const numerous = fight.sides.filter((_, id) => hasNumbers(fight, id)).map(({ name }) => name)
  const extra = numerous.length ? ` Numbers: one more for ${listed(numerous)}.` : ''
  const hand = plural(rulings['hand-size'], 'Combat card')
  return [
    ...steps,
    step('Roll off Reload counters.'),
    step(`Draw up to ${hand}, or take 1 Grit instead.${extra}`),
  ]
}

/** What to do now, in order. */
export function stepsNow(fight: Fight, rulings: Rulings): Step[] {
  switch (fight.phase) {
    case 'initiative':
      return [...escalationSteps(fight), ...zombieSteps(fight, rulings), initiativeStep(fight)]
    case 'movement':
      return movementSteps(fight)
    case 'shooting':
      return [step('Shoot with the weapon’s dice plus Shooting. The target rolls its Resilience.')]
    case 'melee':
      return [step('Fight with the weapon’s dice plus Melee, and +1 for engaging.')]
    case 'upkeep':
      return upkeepSteps(fight, rulings)
    case 'count-up':
      return [step('The game is over. Count up the score.')]
  }
}

export const instructions = (fight: Fight, rulings: Rulings): string[] =>
  stepsNow(fight, rulings).map(({ text }) => text)
