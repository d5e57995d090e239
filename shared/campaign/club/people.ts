import type { ClubEntry } from './entry'

export interface Person {
  key: string
  /** As their latest campaign spells it. */
  name: string
  /** Their drawn portrait is that of this player. */
  faceId: string
  redraws: number
}

/** A person is known by name, whatever its capitals and spacing. */
export const personKey = (name: string): string =>
  name.normalize('NFKC').trim().replace(/\s+/g, ' ').toLowerCase()

/** Orders times, as they are stored, with the latest first. */
export const latestFirst = (one: string, other: string): number =>
  Number(one < other) - Number(one > other)

/** The copy in which `timeOf` is latest, and the first of those that are level. */
export const latestBy = (copies: readonly ClubEntry[], timeOf: (copy: ClubEntry) => string) =>
  copies.reduce((best, copy) => (timeOf(copy) > timeOf(best) ? copy : best))

/** A player as the copy that last renamed, merged or removed them has it. */
export const playerAmong = (copies: readonly ClubEntry[], id: string) =>
  latestBy(copies, ({ players }) => players[id]?.changedAt ?? '').players[id]

/** The copies of each campaign, with the most lately played campaign and copy first. */
export function campaignsIn(entries: readonly ClubEntry[]): ClubEntry[][] {
  const campaigns = new Map<string, ClubEntry[]>()
  for (const entry of entries.toSorted((a, b) => latestFirst(a.playedAt, b.playedAt))) {
    campaigns.set(entry.id, [...(campaigns.get(entry.id) ?? []), entry])
  }
  return [...campaigns.values()]
}

/** Every player of every campaign by their key, with those of the latest campaign first. */
export function peopleIn(entries: readonly ClubEntry[]): Map<string, Person> {
  const people = new Map<string, Person>()
  for (const copies of campaignsIn(entries)) {
    for (const faceId of new Set(copies.flatMap(({ players }) => Object.keys(players)))) {
      const { name, redraws = 0 } = playerAmong(copies, faceId) ?? {}
      const key = personKey(name ?? '')
      if (name && !people.has(key)) people.set(key, { key, name, faceId, redraws })
    }
  }
  return people
}
