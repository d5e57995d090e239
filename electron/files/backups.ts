import fs from 'node:fs'
import path from 'node:path'
import { parseLine } from '@shared/journal/lines'
import type { Backup } from '@shared/protocol/ipc'
import { createFile, fileStat, type Content } from './disk'
import { beginningOf, lastLineOf, type LastLine } from './file-ends'
import { freePath, namesIn } from './names'

/** A routine backup's name is its time alone. Any other gives its reason after that. */
const NAME = /^\d{4}-\d\d-\d\d \d\d\.\d\d\.\d\d ?(?<reason>.*?)( ?\(\d+\))?\.[a-z-]+$/

export interface BackupFile extends Pick<Backup, 'name' | 'size'> {
  path: string
  /** Empty for a routine backup, and null for a file that the user put there. */
  reason: string | null
  /** Reading it would wait for a download, so it is read only when it is restored. */
  isInCloud?: boolean
}

export const backupFolder = (file: string): string =>
  path.join(path.dirname(file), 'Backups', path.basename(file))

/** The name of the file that this one is a backup of, if it is one. */
export function originalOf(file: string): string | null {
  const { dir, base, ext } = path.parse(path.dirname(file))
  return path.basename(dir) === 'Backups' && ext && ext === path.extname(file) ? base : null
}

/** A path for a new save. A name stays taken while a lost file's backups lie under it. */
export function freeSavePath(folder: string, stem: string, extension: string, lost: string[] = []) {
  return freePath(folder, stem, extension, [...lost, ...namesIn(path.join(folder, 'Backups'))])
}

function localStamp(time: Date): string {
  const local = new Date(time.getTime() - time.getTimezoneOffset() * 60_000)
  return local.toISOString().slice(0, 19).replace('T', ' ').replaceAll(':', '.')
}

/** A file up to this size may be kept in its folder's own record, where it takes no block. */
const TINY_BYTES = 1024

/** A sync program's placeholder has a size, but takes no room on the disk. */
const takesNoRoom = (stat?: fs.Stats) => !!stat && stat.blocks === 0 && stat.size > TINY_BYTES

/** Some disks count no blocks at all. A save that takes no room and yet can be read shows that. */
const isRoomCounted = (file: string) => !(takesNoRoom(fileStat(file)) && beginningOf(file))

/** Newest first. Hidden files are left out, such as the `._` twins that a Mac writes on a stick. */
export function listBackups(file: string): BackupFile[] {
  let isCounted: boolean | undefined
  const stem = (backup: BackupFile) => path.parse(backup.name).name
  return namesIn(backupFolder(file))
    .filter((name) => path.extname(name) === path.extname(file) && !name.startsWith('.'))
    .flatMap((name) => {
      const copy = path.join(backupFolder(file), name)
      const stat = fileStat(copy)
      const reason = NAME.exec(name)?.groups?.reason ?? null
      const isInCloud = takesNoRoom(stat) && (isCounted ??= isRoomCounted(file))
      return stat ? [{ name, path: copy, size: stat.size, reason, isInCloud }] : []
    })
    .sort((a, b) => stem(b).localeCompare(stem(a), 'en', { numeric: true }))
}

/**
 * Leaves out those of an earlier file of this name. What was rescued from under this name stays,
 * and so does every backup of a file that cannot say when it began.
 */
export function ownBackups(file: string): BackupFile[] {
  const backups = listBackups(file)
  const began = backups.length && beginningOf(file)
  if (!began) return backups
  return backups.filter(
    ({ reason, isInCloud, path: copy }) =>
      reason === 'rescued' || isInCloud || (beginningOf(copy) ?? began) === began,
  )
}

/** A backup's last line, if that can be read without a download. */
export const endOf = (backup: BackupFile): LastLine | null =>
  backup.isInCloud ? null : lastLineOf(backup.path)

/** What a line did, to follow the word "After": the title of the match that it ended, or its text. */
function deedOf(line: string): string {
  const { text, kind, command } = parseLine(line) ?? {}
  if (typeof text !== 'string' || !text) return ''
  const { type, title } = (command ?? {}) as Record<string, unknown>
  if (type === 'record') return String(title)
  if (type === 'finish') return text.replace(/ is finished\b.*/s, '')
  return `${kind === 'undo' ? 'undoing ' : ''}“${text}”`
}

function describeBackup(backup: BackupFile): Backup {
  const { name, size, isInCloud } = backup
  const end = endOf(backup)
  const last = end && { seq: end.seq, at: end.at, after: deedOf(end.text) }
  return { name, size, last, ...(isInCloud && { isInCloud }) }
}

/** Of two that are as full, the newer stays first. */
export const fullestFirst = (backups: BackupFile[]): Backup[] =>
  backups.map(describeBackup).sort((a, b) => (b.last?.seq ?? -1) - (a.last?.seq ?? -1))

export function backUp(file: string, content: Content, reason = '', time = new Date()): string {
  const stem = `${localStamp(time)} ${reason}`.trim()
  const copy = freePath(backupFolder(file), stem, path.extname(file))
  createFile(copy, content, file)
  return copy
}

/** For a step that may fail and be tried again: a backup of the very same bytes is used again. */
export function backUpOnce(file: string, bytes: Buffer, reason: string): string {
  const earlier = listBackups(file).find(
    (one) => one.reason === reason && one.size === bytes.length && hasBytes(one, bytes),
  )
  return earlier?.path ?? backUp(file, bytes, reason)
}

function hasBytes(backup: BackupFile, bytes: Buffer): boolean {
  try {
    return !backup.isInCloud && fs.readFileSync(backup.path).equals(bytes)
  } catch {
    return false
  }
}
