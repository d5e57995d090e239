import leven from 'leven'
import { LIMITS } from '../../core/fields'
import { distinctNames } from '../../core/words'

/** Marks that chat apps put into copied text. The joiners that some scripts need are not among them. */
const INVISIBLE = /[\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g
/** "1.", "2)", "(3)", "#4", "5 -" or "6 ", a bullet, a tick box or an @, before a name. */
const MARKERS = /^(?:[(#]?\d{1,3}(?:\s*[.):–-]|\s)|[-–—*•·◦▪>@]|\[[ x]?\]|\s)+/i
const NEXT_NUMBER = /\s(?=\d{1,3}[.)]\s)/

function cellsOf(line: string): string[] {
  const cells = line.split(/[,;\t，、،]/).flatMap((cell) => cell.split(NEXT_NUMBER))
  // "Ann, Bo and Cy" is three, but "Salt and Pepper" on a line of its own is one.
  const last = /[,;]/.test(line) ? (cells.pop() ?? '').split(/\s(?:and|&)\s/) : []
  return [...cells, ...last]
}

function tidied(cell: string): string {
  const name = cell.replace(/\s+/g, ' ').trim().replace(MARKERS, '')
  return name
    .replace(/^["“](.*)["”]$/, '$1')
    .slice(0, LIMITS.name)
    .trim()
}

/** The names in a list from a chat, a document or a spreadsheet. Numbering and headings are dropped. */
export const namesIn = (text: string): string[] =>
  text
    .replace(INVISIBLE, '')
    .split(/[\r\n\u2028]/)
    .filter((line) => !line.trim().endsWith(':'))
    .flatMap((line) => cellsOf(line.replace(/^[^\d:,;\t]*:(?=.*,)/, '')))
    .map(tidied)
    .filter((name) => /[^\d\s\p{P}]/u.test(name))

/** A name's words, without case, accents or punctuation. */
const wordsOf = (name: string): string[] =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, '')
    .split(/[\s\p{P}]+/u)
    .filter(Boolean)

/** Initials and numbers are how a club tells two people apart, as in "Sam B" and "Sam K". */
const tagsOf = (words: string[]): string =>
  words.flatMap((word) => (word.length === 1 ? word : (word.match(/\d+/g) ?? []))).join()

/** How many slips of typing part two names, or null if they look like two people's. */
export function slipsBetween(one: string, other: string): number | null {
  const a = wordsOf(one)
  const b = wordsOf(other)
  const first = a.join('')
  const second = b.join('')
  if (first === second) return 0
  if (tagsOf(a) !== tagsOf(b)) return null
  const length = Math.max(first.length, second.length)
  const isJumbled = String([...first].sort()) === String([...second].sort())
  const allowed = length < 4 ? 0 : length < 7 && !isJumbled ? 1 : 2
  const slips = leven(first, second)
  return slips <= allowed ? slips : null
}

/** The one of `others` that a new name is most likely a second entry for. */
export function namesakeOf<Named extends { name: string }>(
  name: string,
  others: readonly Named[],
): Named | undefined {
  const slips = others.map((other) => slipsBetween(name, other.name) ?? Infinity)
  const fewest = Math.min(...slips)
  return fewest === Infinity ? undefined : others[slips.indexOf(fewest)]
}

/** A list of new names, each with the reason, if there is one, to think that it is there twice. */
export function newcomersAmong(names: string[], players: readonly { name: string }[]) {
  const labels = distinctNames(names)
  const listed = names.map((name) => ({ name }))
  return names.map((name, index) => {
    const here = namesakeOf(name, players)
    const above = namesakeOf(name, listed.slice(0, index))
    const doubt = here ? `${here.name} is already here.` : above && `${above.name} is in the list.`
    // Two near names in one list are usually two people, but a repeat is usually a slip.
    const isLikelyNew = !here && (!above || slipsBetween(name, above.name) !== 0)
    return { name, label: labels[index] ?? name, doubt, isLikelyNew }
  })
}
