import { playersOf, type Campaign } from '../campaign/campaign'
import { namesakeOf } from '../campaign/season/names'
import { distinctNames } from '../core/words'
import { nameKey, oneLine } from './cells'
import type { Item } from './read'

/** A name in the sheet, and who it is taken to be. */
export interface Person {
  key: string
  /** As the sheet first spells it. */
  name: string
  /** The key of the name that it counts as, which is its own unless it is a slip for another. */
  countsAs: string
  /** A name that is nearly this one, and never meets it in a game. */
  near?: { key: string; name: string }
}

/** For a name that is nearly another, whether the user says that they are one person. */
export type Sameness = ReadonlyMap<string, boolean>

/** The campaign's players, each under a name that no other has in a sheet. */
export function sheetPlayers(campaign: Campaign) {
  const players = playersOf(campaign)
  const names = distinctNames(players.map(({ name }) => oneLine(name).normalize()))
  return players.map((player, at) => {
    const name = names[at] ?? player.name
    return { ...player, name, key: nameKey(name) }
  })
}

/** Each name in the sheet, with how often it is there and whom it meets. */
export function namesIn(items: Item[]) {
  const names = new Map<string, { key: string; name: string; count: number; met: Set<string> }>()
  for (const { entries } of items) {
    const named = entries.flatMap(({ name, isGuest }) =>
      isGuest ? [] : { name, key: nameKey(name) },
    )
    for (const { key, name } of named) {
      const one = names.get(key) ?? { key, name, count: 0, met: new Set<string>() }
      names.set(key, one)
      one.count++
      for (const other of named) one.met.add(other.key)
    }
  }
  return [...names.values()]
}

/**
 * A name that is nearly a player's is taken for that player, unless the sheet has their own name
 * too. Two near names in one sheet are taken for two people. The user can say otherwise of either.
 */
export function peopleIn(
  campaign: Campaign,
  names: ReturnType<typeof namesIn>,
  sameness: Sameness,
): Person[] {
  const known: { key: string; name: string }[] = sheetPlayers(campaign)
  const inSheet = new Set(names.map(({ key }) => key))
  const people = new Map<string, Person>()
  // The commoner spelling comes first, so that the rarer is the one in doubt.
  for (const { key, name, met } of names.toSorted((a, b) => b.count - a.count)) {
    const isKnown = known.some((one) => one.key === key)
    const strangers = known.filter((one) => !met.has(one.key))
    const near = isKnown ? undefined : namesakeOf(name, strangers)
    const isSame = near && (sameness.get(key) ?? !inSheet.has(near.key))
    people.set(key, { key, name, countsAs: isSame ? near.key : key, ...(near && { near }) })
    if (isSame) inSheet.add(near.key)
    else if (!isKnown) known.push({ key, name })
  }
  return names.flatMap(({ key }) => people.get(key) ?? [])
}
