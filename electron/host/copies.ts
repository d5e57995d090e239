import fs from 'node:fs'
import { crc32 } from 'node:zlib'
import { CAMPAIGN_JOURNAL } from '@shared/campaign/campaign-journal'
import type { CampaignJournal } from '@shared/campaign/driver'
import type { Game } from '@shared/core/game'
import { readJournal, runToEnd } from '@shared/journal/read'
import type { Opening } from '@shared/protocol/ipc'
import { backupFolder } from '../files/backups'
import { bytesOf, replaceFile } from '../files/disk'
import { newOrigin } from '../files/origin'
import { copyOf } from './copy-of'
import { describeFailure } from './file-holder'
import type { Library } from './library'

const MOMENT: Intl.DateTimeFormatOptions = { dateStyle: 'medium', timeStyle: 'short' }

/** Opens a copy of a campaign as it stood after action `seq`: any start of a save is a save. */
export async function openCopyAt(library: Library, journal: CampaignJournal, seq: number) {
  const moment = new Date(journal.entry(seq).at).toLocaleString(undefined, MOMENT)
  const text = journal.contents.lines.slice(0, seq + 1).join('\n')
  const read = runToEnd(readJournal(CAMPAIGN_JOURNAL, text, crc32))
  if (read.status !== 'whole') return describeFailure('The copy', read)
  const { title, bytes } = copyOf(read.contents, `as of ${moment}`)
  return library.addCampaign(title, bytes)
}

/** Opens a game's one demo where it was left, or from its start if it is `reset` or not there. */
export async function openDemo(library: Library, game: Game, reset: boolean): Promise<Opening> {
  const file = library.folder.demoPath(game)
  if (!reset && fs.existsSync(file)) return library.openCampaign(file)
  const refusal = library.whyNotWritable(file)
  if (refusal) return refusal
  const { demoCampaign } = await import('@shared/campaign/demo')
  const bytes = bytesOf(demoCampaign(game, newOrigin()).contents.lines)
  return library.campaign.writeAndOpen(file, bytes, () => {
    fs.rmSync(backupFolder(file), { recursive: true, force: true })
    replaceFile(file, bytes)
    library.campaign.abandon(file)
    library.rescues.mirrors.remove(file)
  })
}
