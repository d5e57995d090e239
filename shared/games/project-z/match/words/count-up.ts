import { markersOf, profilesOf } from '../lookups'
import type { Fight } from '../state'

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
