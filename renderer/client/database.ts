import Dexie, { type EntityTable } from 'dexie'
import type { Summary } from '@shared/campaign/reports/summary'

/** What was read from the file at `path`. `stamp` tells whether that has changed since. */
export interface Indexed {
  path: string
  stamp: string
}

/**
 * A cache, so a failure to read or write it is ignored. IndexedDB's log keeps what is deleted from
 * it, so nothing private may be stored here.
 */
export const database = new Dexie('safehouse') as Dexie & {
  summaries: EntityTable<Indexed & { summary: Summary | null }, 'path'>
  /** A `ClubEntry` or null as JSON, which is read much faster than a large object. */
  club: EntityTable<Indexed & { entry: string }, 'path'>
}
// Raise the version whenever a row changes its shape, so that the old ones are read afresh.
database
  .version(3)
  .stores({ summaries: 'path', club: 'path' })
  .upgrade((old) => Promise.all(['summaries', 'club'].map((name) => old.table(name).clear())))
