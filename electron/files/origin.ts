import { crc32 } from 'node:zlib'
import type { Origin } from '@shared/campaign/season/begin'
import { now } from './save-file'

/** The id, time and checksum that a new journal begins with. */
export const newOrigin = (): Origin => ({ id: crypto.randomUUID(), at: now(), checksum: crc32 })
