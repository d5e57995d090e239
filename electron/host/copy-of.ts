import { crc32 } from 'node:zlib'
import type { Campaign } from '@shared/campaign/campaign'
import { CAMPAIGN_JOURNAL } from '@shared/campaign/campaign-journal'
import { LIMITS } from '@shared/core/fields'
import type { Contents } from '@shared/journal/contents'
import { Journal } from '@shared/journal/journal'
import { bytesOf } from '../files/disk'
import { now } from '../files/save-file'

/** A journal's lines under a title with `suffix`. The renaming goes to the copy alone. */
export function copyOf(contents: Contents<Campaign>, suffix: string) {
  const journal = new Journal(CAMPAIGN_JOURNAL, contents, crc32)
  const ending = ` (${suffix})`
  const title = journal.state.title.slice(0, LIMITS.name - ending.length) + ending
  const renamed = journal.prepare({ type: 'rename', title }, now())
  const lines = [...journal.contents.lines, ...(renamed.ok ? [renamed.line] : [])]
  return { title, bytes: bytesOf(lines) }
}
