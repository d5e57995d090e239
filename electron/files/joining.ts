import fs from 'node:fs'
import { crc32 } from 'node:zlib'
import { CAMPAIGN_JOURNAL } from '@shared/campaign/campaign-journal'
import type { CampaignJournal } from '@shared/campaign/driver'
import { join, type Joined } from '@shared/campaign/joining/join'
import type { Answers } from '@shared/campaign/joining/questions'
import { PHOTO_LIMITS } from '@shared/core/photo'
import { total } from '@shared/core/total'
import { Journal } from '@shared/journal/journal'
import { backUpOnce } from './backups'
import { bytesOf, replaceFile } from './disk'
import { readPhoto } from './photos'
import { checkNewSave, readSave } from './read-save'
import { now } from './save-file'
import { withWriteLock } from './write-lock'

// Every function here throws an error whose message is for the user.

/** Reads a copy without changing it. One in an older format is upgraded in memory. */
export async function readCopy(file: string) {
  const read = await readSave(CAMPAIGN_JOURNAL, file)
  if (read.status !== 'whole') throw new Error(read.cause)
  return { journal: new Journal(CAMPAIGN_JOURNAL, read.contents, crc32), bytes: read.bytes }
}

export function tryJoin(ours: CampaignJournal, theirs: CampaignJournal, answers: Answers): Joined {
  function photoOf(name: string) {
    const jpeg = readPhoto(theirs, name) ?? readPhoto(ours, name)
    return jpeg && { name, jpeg: jpeg.toString('base64') }
  }
  const joined = join(ours, theirs, { now: now(), answers, photoOf })
  if (!joined.ok) throw new Error(joined.message)
  const { photos, lines } = joined.journal.contents
  if (
    total(Object.values(photos), (seq) => lines[seq]?.length ?? 0) > PHOTO_LIMITS.bytesInOneFile
  ) {
    const limit = PHOTO_LIMITS.bytesInOneFile / 1_000_000
    throw new Error(`Together the copies have more than ${limit} MB of photos, which is the limit.`)
  }
  return joined
}

/**
 * Puts a joined campaign in place of `file`, which must still hold the bytes that were `read`. They
 * are backed up first, and whenever this is cut off the file is all old or all new.
 */
export async function writeJoined(file: string, read: Buffer, joined: CampaignJournal) {
  const bytes = bytesOf(joined.contents.lines)
  await checkNewSave(CAMPAIGN_JOURNAL, bytes)
  withWriteLock(file, () => {
    if (!fs.readFileSync(file).equals(read)) {
      throw new Error('Another program has just changed the file. Try again.')
    }
    backUpOnce(file, read, 'before joining')
    replaceFile(fs.realpathSync(file), bytes)
  })
}
