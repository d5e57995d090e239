import fs from 'node:fs'
import path from 'node:path'
import { CAMPAIGN_JOURNAL } from '@shared/campaign/campaign-journal'
import type { CampaignCommand } from '@shared/campaign/commands'
import type { Done, Replies } from '@shared/protocol/ipc'
import { backupFolder } from '../files/backups'
import { createFile, explainFileError } from '../files/disk'
import { isAmong, lastLineOf } from '../files/file-ends'
import { checkNewSave, linesIn } from '../files/read-save'
import { SaveFile } from '../files/save-file'
import { removeIfAble } from '../files/temporaries'
import { copyOf } from './copy-of'
import type { Library } from './library'

// What Home does to a listed campaign, open or not. Each is called in the host's turn.

export const failed = (error: unknown) => ({ ok: false as const, message: explainFileError(error) })

async function saveFileAt(library: Library, file: string) {
  if (library.campaign.file?.path === file) return library.campaign.file
  const opened = await SaveFile.open(CAMPAIGN_JOURNAL, file)
  if (!(opened instanceof SaveFile)) throw new Error(opened.cause)
  library.rescues.watch(opened)
  return opened
}

/** For a campaign that is not open, and so has nobody to tell. */
export async function amend(library: Library, file: string, command: CampaignCommand) {
  const stored = (await saveFileAt(library, file)).dispatch(command, 'laptop')
  if (!stored.ok) throw new Error(stored.message)
  return { ok: true } satisfies Done
}

export async function duplicate(library: Library, file: string): Promise<Done> {
  const { title, bytes } = copyOf((await saveFileAt(library, file)).journal.contents, 'copy')
  const copy = library.newCampaignPath(title)
  const refusal = library.whyNotWritable(copy)
  if (refusal) throw new Error(refusal.cause)
  await checkNewSave(CAMPAIGN_JOURNAL, bytes).catch((error: Error) => {
    throw new Error(`No copy was made. ${error.message}`)
  })
  createFile(copy, bytes, file)
  return { ok: true }
}

/** The system's own error says only that it failed. */
function whyNotBinned(file: string): string {
  try {
    fs.accessSync(file)
    fs.accessSync(path.dirname(file), fs.constants.W_OK)
  } catch (error) {
    return explainFileError(error)
  }
  return 'The system would not put it in the bin. Another program may be holding it, or its disk may have no bin. “Show its file” leads to it, to delete it by hand.'
}

/** A campaign that was renamed or moved by hand still has a mirror under each name that it had. */
function formerNamesOf({ folder, rescues }: Library, file: string): string[] {
  const mirrored = folder.missing().filter((other) => rescues.mirrors.has(other))
  const lines = mirrored.length ? linesIn(file) : []
  return mirrored.filter((other) => {
    const last = lastLineOf(rescues.mirrors.pathFor(other))
    return last && (last.seq ? isAmong(lines, last) : lines[0] === last.text)
  })
}

/** Sends a campaign and its backups to the bin. */
export async function discard(
  library: Library,
  file: string,
  toBin: (file: string) => Promise<void>,
): Promise<Replies['deleteCampaign']> {
  const formerNames = formerNamesOf(library, file)
  try {
    await toBin(file)
  } catch {
    return { ok: false, message: whyNotBinned(file) }
  }
  library.campaign.abandon(file)
  library.folder.forget(file)
  for (const former of formerNames) library.rescues.mirrors.remove(former)
  library.dropStrays()
  const backups = backupFolder(file)
  if (fs.existsSync(backups)) await toBin(backups).catch(() => {})
  return { ok: true, backupsLeftIn: fs.existsSync(backups) ? backups : null }
}

/** The copy is synced before the original goes, and the two may be on different disks. */
function moveFile(from: string, to: string): void {
  const { atime, mtime } = fs.statSync(from)
  createFile(to, fs.readFileSync(from), from)
  try {
    fs.utimesSync(to, atime, mtime)
    fs.unlinkSync(from)
  } catch (error) {
    removeIfAble(to)
    throw error
  }
}

/** Those that cannot be moved stay where they were. */
function moveBackups(from: string, to: string): void {
  try {
    for (const name of fs.readdirSync(from)) moveFile(path.join(from, name), path.join(to, name))
    fs.rmdirSync(from)
  } catch {
    // Most campaigns that fail here simply have no backups yet.
  }
}

/** Moves a campaign and its backups into the user's folder. If it was open, it is opened there. */
export async function moveHere(library: Library, file: string): Promise<Replies['moveCampaign']> {
  const { campaign, folder, rescues } = library
  const to = library.newCampaignPath(path.parse(file).name)
  const refusal = library.whyNotWritable(to)
  if (refusal) throw new Error(refusal.cause)
  const wasOpen = campaign.file?.path === file
  const unrescued = rescues.rescue(file, linesIn(file))
  if (unrescued) throw new Error(unrescued)
  moveFile(file, to)
  moveBackups(backupFolder(file), backupFolder(to))
  rescues.move(file, to)
  campaign.abandon(file)
  folder.forget(file)
  folder.remember(to)
  return { ok: true, to, opening: wasOpen ? await library.openCampaign(to) : null }
}
