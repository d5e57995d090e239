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
