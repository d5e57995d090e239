import CRC32 from 'crc-32'
import { storedMatches, type Campaign } from '../campaign/campaign'
import { FROM_A_SHEET } from '../campaign/ledger/imported'
import type { Side } from '../core/result'
import { nameKey } from './cells'
import type { Item } from './read'

/** Counts things that may be equal, so that two in a sheet are matched by two here and not by one. */
export class Tally {
  private readonly counts = new Map<string, number>()

  constructor(keys: string[] = []) {
    for (const key of keys) this.add(key)
  }

  /** Gives how many there now are. */
  add(key: string): number {
    const count = (this.counts.get(key) ?? 0) + 1
    this.counts.set(key, count)
    return count
  }

  /** Takes one away, if there is one. */
  take(key: string): boolean {
    const count = this.counts.get(key) ?? 0
    this.counts.set(key, Math.max(0, count - 1))
    return count > 0
  }
}

const contentOf = (day: string | null, sides: Side[]): string =>
  JSON.stringify([
    day,
    sides.map(({ playerId, score, verdict }) => `${playerId} ${score} ${verdict}`).sort(),
  ])

/** What the sheet says of a game. It begins the match's id, and so outlasts a correction or a new name. */
function fingerprintOf({ day, round, entries }: Item, sides: Side[]): string {
  const parts = entries.map(({ name }, at) =>
    [nameKey(name), sides[at]?.score, sides[at]?.place, sides[at]?.verdict].join(),
  )
  const text = JSON.stringify([day ?? round, parts.sort()])
  const sums = [text, [...text].reverse().join('')].map((one) =>
    (CRC32.str(one) >>> 0).toString(36),
  )
  return FROM_A_SHEET + sums.join('_')
}

/** For each game of a sheet, the start of its id, or null if the campaign has that game already. */
export function idsOfNew(
  campaign: Campaign,
  games: { item: Item; sides: Side[] }[],
  eveningOf: (time: string) => string,
): (string | null)[] {
  const prints = games.map(({ item, sides }) => fingerprintOf(item, sides))
  const unclaimed = new Tally()
  const bySheet = new Map<string | undefined, Tally>()
  const wanted = new Set<string>()
  // A workbook may show one game on two of its sheets.
  const numbered = games.map(({ item }, at) => {
    const tally = bySheet.get(item.sheet) ?? new Tally()
    bySheet.set(item.sheet, tally)
    const id = `${prints[at]}_${tally.add(prints[at] ?? '')}`
    return wanted.size === wanted.add(id).size ? null : id
  })
  const imported = new Set<string | null>()
  for (const { id, result, startedAt } of storedMatches(campaign)) {
    const start = id.slice(0, id.lastIndexOf('-'))
    if (wanted.has(start)) imported.add(start)
    else if (result) unclaimed.add(contentOf(eveningOf(startedAt), result.sides))
  }
  return games.map(({ item, sides }, at) => {
    const id = numbered[at] ?? null
    return !id || imported.has(id) || unclaimed.take(contentOf(item.day, sides)) ? null : id
  })
}
