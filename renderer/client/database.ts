import Dexie, { type EntityTable } from 'dexie'
import type { Summary } from '@shared/campaign/reports/summary'

/**
 * A cache, so a failure to read or write it is ignored. IndexedDB's log keeps what is deleted from
 * it, so nothing private may be stored here.
 */
export const database = new Dexie('safehouse') as Dexie & {
  summaries: EntityTable<{ path: string; stamp: string; summary: Summary | null }, 'path'>
}
database.version(1).stores({ summaries: 'path' })
