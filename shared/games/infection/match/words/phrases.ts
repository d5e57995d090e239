import { capitalised } from '../../../../core/words'
import type { Journey } from '../state'

const NUMBERS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ')
const ARTICLE = /^(a|an|the|some)\s/i

export const inWords = (count: number): string => NUMBERS[count] ?? String(count)

export const inMidSentence = (text: string): string =>
  text.replace(ARTICLE, (word) => word.toLowerCase())

/** "the Shotgun". A name that has an article, a number or an owner already stays as it is. */
export const withArticle = (name: string): string =>
  ARTICLE.test(name) || /^(\d|\S+['’]s\s)/.test(name) ? inMidSentence(name) : `the ${name}`

/** Guesses from a name's main word: "The Twins" and "Men in Grey" are many, and "Boris" is one. */
export function isPlural(name: string): boolean {
  const [head = ''] = name.split(/ (?:of|in|on|at|from|with) | \(/i)
  return /([^aiosu'’]s|\b(men|women|children|people))$| and /i.test(head)
}

const INFECTED_VERB =
  /(^|, and |, but )(is|(add|attack|batter|call|cancel|fail|hit|Incapacitate|lose)s)\b/g

/** What the Infected do is written for one of them. This turns "hits Ada" into "hit Ada" for many. */
export const agreeing = (name: string, deed: string): string =>
  isPlural(name) ? deed.replace(INFECTED_VERB, (_, lead, __, stem = 'are') => lead + stem) : deed

/** "It hits Ada", or "They hit Ada". */
export const withPronoun = (name: string, deed: string): string =>
  `${isPlural(name) ? 'They' : 'It'} ${agreeing(name, deed)}`

/** The causes that the rules themselves give a death. */
const CAUSES = new Map([
  ['', 'died'],
  ['The story', 'died'],
  ['The road', 'died on the road'],
  ['Their wounds', 'died of wounds'],
  ['The Horde', 'fell to the Horde'],
])

/** What follows a name to say how they died: "fell to the Brute". `state` knows the Specials. */
export function howTheyDied(by: string, state: Journey | null): string {
  const special = state?.met.find(({ name }) => by === name || by.startsWith(`${name} (`))
  if (special) return `fell to ${withArticle(special.name)}`
  if (by.startsWith('A hit meant for ')) return `died taking ${inMidSentence(by)}`
  return CAUSES.get(by) ?? `died: ${inMidSentence(by).replace(/\.$/, '')}`
}

/** The same, to stand under a name. It is empty where no cause is known. */
export function causeOfDeath(by: string, state: Journey | null): string {
  const how = howTheyDied(by, state)
  return how === 'died' ? '' : capitalised(how.replace(/^died: /, ''))
}

/** "Five of us", or where that is everyone, "All five of us". */
export function someOfUs(count: number, all: number): string {
  if (count !== all || count < 2) return capitalised(`${count ? inWords(count) : 'none'} of us`)
  return count === 2 ? 'Both of us' : `All ${inWords(count)} of us`
}
