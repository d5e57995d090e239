import fs from 'node:fs'
import path from 'node:path'
import { parseLine } from '@shared/journal/lines'
import type { Backup } from '@shared/protocol/ipc'
import { createFile, fileStat, type Content } from './disk'
import { beginningOf, lastLineOf } from './file-ends'
import { freePath, namesIn } from './names'

/** A routine backup's name is its time alone. Any other gives its reason after that. */
const NAME = /^\d{4}-\d\d-\d\d \d\d\.\d\d\.\d\d ?(?<reason>.*?)( ?\(\d+\))?\.[a-z-]+$/

export interface BackupFile extends Pick<Backup, 'name' | 'size'> {
  path: string
  /** Empty for a routine backup, and null for a file that the user put there. */
  reason: string | null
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

/** Newest first. */
export function listBackups(file: string): BackupFile[] {
  const stem = (backup: BackupFile) => path.parse(backup.name).name
  return namesIn(backupFolder(file))
    .filter((name) => path.extname(name) === path.extname(file))
    .flatMap((name) => {
      const copy = path.join(backupFolder(file), name)
      const stat = fileStat(copy)
      const reason = NAME.exec(name)?.groups?.reason ?? null
      return stat ? [{ name, path: copy, size: stat.size, reason }] : []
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
    (backup) => backup.reason === 'rescued' || (beginningOf(backup.path) ?? began) === began,
  )
}

/** What a line did, to follow the word "After": the title of the match that it ended, or its text. */
function deedOf(line: string): string {
  const { text, kind, command } = parseLine(line) ?? {}
  if (typeof text !== 'string' || !text) return ''
  const { type, title } = (command ?? {}) as Record<string, unknown>
  if (type === 'record') return String(title)
  if (type === 'finish') return text.replace(/ is finished\b.*/s, '')
  return `${kind === 'undo' ? 'undoing ' : ''}“${text}”`
}

function describeBackup({ name, path: copy, size }: BackupFile): Backup {
  const last = lastLineOf(copy)
  return { name, size, last: last && { seq: last.seq, at: last.at, after: deedOf(last.text) } }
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
    (one) => one.reason === reason && one.size === bytes.length && hasBytes(one.path, bytes),
  )
  return earlier?.path ?? backUp(file, bytes, reason)
}

function hasBytes(file: string, bytes: Buffer): boolean {
  try {
    return fs.readFileSync(file).equals(bytes)
  } catch {
    return false
  }
}
