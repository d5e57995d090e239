import fs from 'node:fs'
import path from 'node:path'
import { endOf, ownBackups, type BackupFile } from './backups'
import { isAmong } from './file-ends'
import { freePath } from './names'
import { removeIfAble } from './temporaries'

/** Backups may take this many times the save's own size. */
const ROOM = 4
/** Those made before an upgrade, or of play that would be lost, are kept for good. */
const PRUNED = new Set<string | null>(['', 'torn'])

/** The two newest, then the last of each month, then the rest. Each group is newest first. */
function byWorth(backups: BackupFile[]): BackupFile[] {
  const monthOf = (backup?: BackupFile) => backup?.name.slice(0, 7)
  const lastOfMonths = backups.filter((one, index) => monthOf(one) !== monthOf(backups[index - 1]))
  return [...new Set([...backups.slice(0, 2), ...lastOfMonths, ...backups])]
}

/**
 * A backup is usually the start of the save. One that is not holds the only copy of some play, and
 * so may one that cannot be read just now, such as a cloud-only file while offline.
 */
function letGo(backup: BackupFile, lines: readonly string[]): void {
  const last = endOf(backup)
  if (!last) return
  if (isAmong(lines, last)) return removeIfAble(backup.path)
  const { dir, name, ext } = path.parse(backup.path)
  fs.renameSync(backup.path, freePath(dir, `${name.slice(0, 19)} rescued`, ext))
}

/** Thins a save's backups out to fit their room. A wrong clock cannot cost `latest`. */
export function prune(file: string, lines: readonly string[], latest: string): void {
  try {
    const backups = ownBackups(file).filter(({ reason }) => PRUNED.has(reason))
    let room = ROOM * fs.statSync(file).size
    const newest = backups.filter((backup) => backup.path === latest)
    for (const backup of new Set([...newest, ...byWorth(backups)])) {
      if (backup.size <= room || backup.path === latest) room -= backup.size
      else letGo(backup, lines)
    }
  } catch {
    // Tidying up must not turn a backup that succeeded into a failure.
  }
}
