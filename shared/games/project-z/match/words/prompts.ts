import { listed, plural } from '../../../../core/words'
import type { Rulings } from '../../rulings'
import { droppedWave, waveSize, waveText } from '../../scenarios/spawns'
import { markersOf, profilesOf, sideOf, zombieSide } from '../lookups'
import { hasNumbers, isEscalating, isInitiativeFixed, isLastTurn, waveNow } from '../rules/phases'
import type { Fight } from '../state'

export interface Prompt {
  text: string
  /** The prompt puts zombies on the table or flips their entry points, so it must not be missed. */
  isWave: boolean
}

const prompt = (text: string, isWave = false): Prompt => ({ text, isWave })

function zombieTeamName(fight: Fight): string | null {
  const side = zombieSide(fight)
  return side === null ? null : sideOf(fight, side).name
}

/** Zombies enter by the schedule, or as a Zombie Team chooses at the start and in each Upkeep. */
function zombiePrompts(fight: Fight, rulings: Rulings): Prompt[] {
  const team = zombieTeamName(fight)
  if (team && (fight.phase === 'upkeep' || fight.turn === 1)) {
    return [prompt(`${team} chooses how many zombies enter at the entry points.`)]
  }
  const wave = waveNow(fight, rulings)
  const dropped =
    fight.phase === 'upkeep' && isLastTurn(fight) && droppedWave(fight.scenario, rulings)
  if (dropped) return [prompt(`The last wave of ${dropped} is left out, since it would never act.`)]
  return wave ? [prompt(`${waveText(wave)}.`, waveSize(wave) > 0)] : []
}

const escalationPrompts = (fight: Fight): Prompt[] =>
  isEscalating(fight) ? [prompt('Escalation: flip the entry points.', true)] : []

function initiativePrompt(fight: Fight): Prompt {
  if (isInitiativeFixed(fight)) return prompt(`${sideOf(fight, 0).name} has the initiative.`)
  return prompt('Each player rolls 5 Combat dice. Most hits wins; ties re-roll.')
}

function movementPrompts(fight: Fight): Prompt[] {
  const team = zombieTeamName(fight)
  const zombies = team
    ? `${team} moves the zombies freely.`
    : 'Zombies walk 4″ toward the nearest living miniature.'
  return [prompt('Move your miniatures. End a move on Loot to pick it up.'), prompt(zombies)]
}

/** Upkeep: check escalation, place zombies, roll off Reload counters, then draw Combat cards. */
function upkeepPrompts(fight: Fight, rulings: Rulings): Prompt[] {
  const prompts = [...escalationPrompts(fight), ...zombiePrompts(fight, rulings)]
  if (isLastTurn(fight)) return [...prompts, prompt('This is the last turn. The count-up is next.')]
  const numerous = fight.sides.filter((_, id) => hasNumbers(fight, id)).map(({ name }) => name)
  const extra = numerous.length ? ` Numbers: one more for ${listed(numerous)}.` : ''
  const hand = plural(rulings['hand-size'], 'Combat card')
  return [
    ...prompts,
    prompt('Roll off Reload counters.'),
    prompt(`Draw up to ${hand}, or take 1 Grit instead.${extra}`),
  ]
}

/** What to do now, in order. */
export function promptsNow(fight: Fight, rulings: Rulings): Prompt[] {
  switch (fight.phase) {
    case 'initiative':
      return [
        ...escalationPrompts(fight),
        ...zombiePrompts(fight, rulings),
        initiativePrompt(fight),
      ]
    case 'movement':
      return movementPrompts(fight)
    case 'shooting':
      return [
        prompt('Shoot with the weapon’s dice plus Shooting. The target rolls its Resilience.'),
      ]
    case 'melee':
      return [prompt('Fight with the weapon’s dice plus Melee, and +1 for engaging.')]
    case 'upkeep':
      return upkeepPrompts(fight, rulings)
    case 'count-up':
      return [prompt('The game is over. Count up the score.')]
  }
}

export const promptTexts = (fight: Fight, rulings: Rulings): string[] =>
  promptsNow(fight, rulings).map(({ text }) => text)

/** What the count-up must still ask, as far as the app can tell. */
export function openQuestions(fight: Fight): string[] {
  const { scoring } = fight.scenario
  const profiles = profilesOf(fight)
  const questions = profiles
    .filter(({ fighter }) => fighter.health === 'slain' && fighter.slainBy === null)
    .flatMap(({ name }) => (scoring === 'last-stand' ? [`Who slew ${name}?`] : []))
  if (scoring === 'loot' && fight.loot.length && fight.loot.every((one) => one.holder === null)) {
    questions.push('Nobody holds any Loot. Is that right?')
  }
  for (const { id, name } of profiles) {
    if (markersOf(fight, id).length > 1) questions.push(`${name} holds more than one marker.`)
  }
  if (scoring === 'escape' && !fight.fighters.some(({ escaped }) => escaped)) {
    questions.push('Nobody is in the safe zone. Is that right?')
  }
  if (fight.fighters.every(({ health }) => health === 'operative')) {
    questions.push('Nobody is Shocked or Slain. Is that right?')
  }
  return questions
}
