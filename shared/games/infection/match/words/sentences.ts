import type { OfType } from '../../../../core/fields'
import { listed } from '../../../../core/words'
import { KIT_NAMES } from '../../roster/items'
import type { Journey } from '../state'
import type { Happening } from '../timeline'
import { howTheyDied, inMidSentence, inWords, withArticle } from './phrases'

/** Medicine is found and used up all the time, so it is no part of the story. */
export const isTrifle = (one: Happening): boolean =>
  one.type === 'find' && Object.values(KIT_NAMES).includes(one.name)

/** Happenings that follow one another share a sentence if this is the same for them. */
function kindOf(one: Happening, state: Journey): unknown {
  switch (one.type) {
    case 'fight':
      return one.foes.length || one.opening ? one : one.type
    case 'death':
      return howTheyDied(one.who.death?.by ?? '', state)
    case 'reach':
      return one.isRescue ? one : one.type
    case 'secret':
      return one.text ? 'written secret' : one.type
    case 'goal':
      return one.text ? one : one.type
    case 'find':
    case 'join':
      return one.type
    default:
      return one
  }
}

function attackLine(
  { foes, opening }: OfType<Happening, 'fight'>,
  times: number,
  isFirst: boolean,
): string {
  const among = foes.length ? `, ${listed(foes.map(withArticle))} among them` : ''
  if (among || opening) return `The Infected ${opening || 'attacked'}${among}.`
  if (times === 1) return isFirst ? 'The Horde attacked.' : 'The Horde came again.'
  const often = times === 2 ? 'twice' : `${inWords(times)} times`
  return isFirst ? `The Horde attacked ${often}.` : `The Horde came back ${often}.`
}

type Run = [Happening, ...Happening[]]

const namesIn = (run: Happening[]) => [
  ...new Set(run.flatMap((one) => ('name' in one ? one.name : []))),
]

/** "Ada found the Keys; Bo, the Axe and the Flare." */
function findsLine(run: Run, finders: string[]): string {
  const parts = finders.map((name, index) => {
    const own = namesIn(run.filter((one) => 'who' in one && one.who.label === name))
    return `${name}${index ? ',' : ' found'} ${listed(own.map(withArticle))}`
  })
  return `${parts.join('; ')}.`
}

function secretsLine(run: Run): string {
  const told = run.filter((one) => one.type === 'secret')
  const lines = told.map(({ who, text }, index) => {
    const whose = told[index - 1]?.who.id === who.id ? 'another' : `${who.label}’s`
    const lead = [`${whose} secret came out`, `So did ${whose}`][index] ?? `And ${whose}`
    return `${lead}: “${text}”`
  })
  return lines.join(' ')
}

function rescueLine({ survivors, stranded }: Journey): string {
  const left = survivors.filter(({ id, death }) => !death && stranded.includes(id))
  const without = left.length ? `, without ${listed(left.map(({ label }) => label))}` : ''
  return `The group was rescued${without}.`
}

function sentenceOf(run: Run, state: Journey, firstFight?: Happening): string {
  const [first] = run
  const people = [...new Set(run.flatMap((one) => ('who' in one ? one.who.label : [])))]
  const who = listed(people)
  switch (first.type) {
    case 'fight':
      return attackLine(first, run.length, first === firstFight)
    case 'death':
      return `${who} ${howTheyDied(first.who.death?.by ?? '', state)}.`
    case 'join':
      return `${who} joined the group.`
    case 'goal':
      if (first.text) return `${who} achieved a Personal Goal: “${first.text}”`
      return run.length > people.length
        ? `${who} achieved ${inWords(run.length)} Personal Goals.`
        : `${who} ${people.length > 1 ? 'each ' : ''}achieved a Personal Goal.`
    case 'find':
      return findsLine(run, people)
    case 'secret':
      if (first.text) return secretsLine(run)
      return `${who} ${people.length > 1 ? 'each ' : ''}told a secret.`
    case 'reach':
      return first.isRescue
        ? rescueLine(state)
        : `The group reached ${namesIn(run).map(inMidSentence).join(', then ')}.`
    case 'jot':
    case 'event':
      return first.text
  }
}

/** Tells these happenings in order, without the trifles. */
export function sentencesOf(happenings: Happening[], state: Journey): string[] {
  const runs: Run[] = []
  for (const one of happenings.filter((one) => !isTrifle(one))) {
    const run = runs.at(-1)
    if (run && kindOf(run[0], state) === kindOf(one, state)) run.push(one)
    else runs.push([one])
  }
  const firstFight = happenings.find(({ type }) => type === 'fight')
  return runs.map((run) => sentenceOf(run, state, firstFight))
}
