import { crc32 } from 'node:zlib'
import { CAMPAIGN_JOURNAL } from '@shared/campaign/campaign-journal'
import type { CampaignJournal } from '@shared/campaign/driver'
import { Journal } from '@shared/journal/journal'
import { readJournal, runToEnd } from '@shared/journal/read'

export const textOf = ({ contents }: CampaignJournal) => `${contents.lines.join('\n')}\n`

export function journalIn(text: string): CampaignJournal {
  const read = runToEnd(readJournal(CAMPAIGN_JOURNAL, text, crc32))
  if (read.status !== 'whole') throw new Error(read.cause)
  return new Journal(CAMPAIGN_JOURNAL, read.contents, crc32)
}
