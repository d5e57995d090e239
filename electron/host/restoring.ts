import fs from 'node:fs'
import path from 'node:path'
import type { Campaign } from '@shared/campaign/campaign'
import type { Contents } from '@shared/journal/contents'
import { unreadable } from '@shared/journal/unreadable'
import type { Backup, Opening, OpenJournal } from '@shared/protocol/ipc'
import { backUpOnce, backupFolder, fullestFirst, listBackups, ownBackups } from '../files/backups'
import { bytesOf, replaceFile } from '../files/disk'
import { isAmong, lastLineOf } from '../files/file-ends'
import { linesIn, readSave } from '../files/read-save'
import { copyOf } from './copy-of'
import { describeFailure } from './file-holder'
import { emptyCollection, type Library } from './library'

/** A campaign has only its own. A collection that was begun afresh may still want the last one. */
export function backupsOnOffer({ rescues }: Library, which: OpenJournal, file: string): Backup[] {
  // The file may have lost play since it was last opened, and the list must have that too.
  rescues.rescue(file, linesIn(file))
  const isCampaign = which === 'campaign'
  return fullestFirst(
    isCampaign ? [...ownBackups(file), ...rescues.stranded(file)] : listBackups(file),
  )
}

/** The collection has one place, so the file that is there moves out to the backups. */
async function replaceCollection(library: Library, bytes: Uint8Array): Promise<Opening> {
  const file = library.folder.collectionPath
  const opening = await library.collection.writeAndOpen(file, bytes, () => {
    if (fs.existsSync(file)) backUpOnce(file, fs.readFileSync(file), 'replaced')
    replaceFile(file, bytes)
  })
  library.folder.noteCollection()
  return decided(library, file, opening)
}

/** The user has just chosen between `file` and `other`, or all its backups, so is not asked again. */
export function decided(library: Library, file: string, opening: Opening, other?: string[]) {
  if (opening.status === 'failed') return opening
  library.rescues.settle(file, other)
  return { ...opening, rescued: null }
}

/** "Go on with this version" answers the backup on offer. Other lost play is offered next time. */
export function keepVersion(library: Library, which: OpenJournal): void {
  const { file } = library.holder(which)
  const offer = file && library.rescues.offerFor(file.path, file.journal.contents.lines)
  if (!offer) return
  library.rescues.settle(file.path, linesIn(path.join(backupFolder(file.path), offer.name)))
}

/** A campaign comes back as a copy, or in its file's place if that is gone and its folder is not. */
export async function bringBack(
  library: Library,
  which: OpenJournal,
  from: { file: string; lines: string[] },
  suffix: string,
  renamed?: Uint8Array,
): Promise<Opening> {
  const { file, lines } = from
  if (which === 'collection') return replaceCollection(library, bytesOf(lines))
  const bytes = bytesOf(lines)
  if (!fs.existsSync(file) && fs.existsSync(path.dirname(file))) {
    return decided(library, file, await library.addCampaignAt(file, bytes))
  }
  const copy = await library.addCampaign(`${path.parse(file).name} (${suffix})`, renamed ?? bytes)
  return decided(library, file, copy, lines)
}

/**
 * Whether a campaign opens, and has all that is in its backup. A restored copy then needs a title of
 * its own. Otherwise the copy is the real campaign, and keeps its title.
 */
async function holdsAllOf(library: Library, file: string, backup: string): Promise<boolean> {
  const read = await readSave(library.campaign.kind, file)
  const last = lastLineOf(backup)
  return read.status === 'whole' && !!last && isAmong(read.contents.lines, last)
}

/** If that backup will not open, the others are offered. */
export async function restore(library: Library, which: OpenJournal, file: string, name: string) {
  const backups = [...listBackups(file), ...library.rescues.stranded(file)]
  const backup = backups.find((one) => one.name === name)
  const read = backup
    ? await readSave(library.holder(which).kind, backup.path)
    : unreadable('That backup is no longer there.')
  if (read.status === 'whole') {
    const isPast = which === 'campaign' && backup && (await holdsAllOf(library, file, backup.path))
    const renamed = isPast
      ? copyOf(read.contents as Contents<Campaign>, 'restored').bytes
      : undefined
    return bringBack(library, which, { file, lines: read.contents.lines }, 'restored', renamed)
  }
  const others = backupsOnOffer(library, which, file).filter((one) => one.name !== name)
  return { ...describeFailure(file, unreadable(read.cause)), fileName: name, backups: others }
}

/** Goes on without a lost folder or collection, unless it has turned up or is still in memory. */
export function startAfresh(library: Library): Promise<Opening> {
  if (fs.existsSync(library.folder.collectionPath)) return library.openCollection()
  const bytes = library.collection.file?.bytes ?? bytesOf(emptyCollection().contents.lines)
  return replaceCollection(library, bytes)
}
