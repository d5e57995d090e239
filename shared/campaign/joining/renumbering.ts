import type { Renumbered } from '../../core/tools'
import { gameOf } from '../../games/list'
import { toolsOf } from '../../games/tools'
import type { Campaign } from '../campaign'
import { once } from './aliases'
import type { Branch, Change } from './fork'

// A team counts its own miniatures, so each laptop may make a #12. The other copy's get the next
// numbers here. An action that an earlier join brought in shows which numbers it was given then.

const joiningOf = (campaign: Campaign) => toolsOf(gameOf(campaign)).joining

/** For each team, the numbers that an action gave out. */
function numbersGiven({ before, after }: Change): [entrantId: string, numbers: number[]][] {
  const counters = joiningOf(after)?.counters
  if (!counters || before.roster === after.roster) return []
  const old = counters(before.roster)
  return Object.entries(counters(after.roster)).flatMap(([id, next]) => {
    const first = old[id] ?? next
    return next > first ? [[id, Array.from({ length: next - first }, (_, n) => first + n)]] : []
  })
}

/**
 * Our number for each that the other copy gave out. `twinOf` gives the change of ours that stands
 * for one of theirs. The numbers of our `dropped` changes are free again.
 */
export function renumberedBetween(
  ours: Branch,
  theirs: Branch,
  twinOf: (change: Change) => Change | undefined,
  dropped: Change[],
): Renumbered {
  const { state } = ours.journal
  const next = { ...joiningOf(state)?.counters(state.roster) }
  const freed = dropped.flatMap(numbersGiven)
  const isFree = (id: string, number: number) =>
    freed.some(([owner, numbers]) => owner === id && numbers.includes(number))
  const renumbered: Renumbered = {}
  for (const change of theirs.changes.values()) {
    const twin = twinOf(change)
    const given = Object.fromEntries(twin ? numbersGiven(twin) : [])
    for (const [id, numbers] of numbersGiven(change)) {
      for (const [index, number] of numbers.entries()) {
        const unused = isFree(id, number) ? number : Math.max(number, next[id] ?? 0)
        const own = given[id]?.[index] ?? unused
        next[id] = Math.max(next[id] ?? 0, own + 1)
        if (own !== number) renumbered[id] = { ...renumbered[id], [number]: own }
      }
    }
  }
  return renumbered
}

/** Gives a function that reads any state of the other copy with our numbers. */
export function withNumbers(campaign: Campaign, numbers: Renumbered) {
  const joining = joiningOf(campaign)
  if (!joining || !Object.keys(numbers).length) return (theirs: Campaign) => theirs
  const readRoster = once((roster: object) => joining.renumberRoster(roster, numbers) as object)
  const readLine = once((line: Campaign['entries'][number]) => ({
    ...line,
    entry: joining.renumberEntry(line.entry, numbers),
  }))
  const readEntries = once((lines: Campaign['entries']) => lines.map(readLine))
  return (theirs: Campaign): Campaign => ({
    ...theirs,
    roster: readRoster(theirs.roster as object),
    entries: readEntries(theirs.entries),
  })
}
