import Dexie, { type EntityTable } from 'dexie'
import type { Summary } from '@shared/campaign/reports/summary'

/**
 * A cache, so a failure to read or write it is ignored. IndexedDB's log keeps what is deleted from
 * it, so nothing private may be stored here.
 */
export const database = new Dexie('safehouse') as Dexie & {
  summaries: EntityTable<{ path: string; stamp: string; summary: Summary | null }, 'path'>
}
// Raise the version whenever a summary changes its shape, so that the old ones are read afresh.
database
  .version(2)
  .stores({ summaries: 'path' })
  .upgrade((old) => old.table('summaries').clear())
