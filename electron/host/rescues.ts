import fs from 'node:fs'
import path from 'node:path'
import type { Backup } from '@shared/protocol/ipc'
import { backUp, endOf, fullestFirst, ownBackups, type BackupFile } from '../files/backups'
import { explainFileError, fileStat } from '../files/disk'
import { isAmong, lastLineOf, type LastLine } from '../files/file-ends'
import { Mirrors } from '../files/mirrors'
import { linesIn } from '../files/read-save'
import type { SaveFile } from '../files/save-file'
import type { Settings } from '../files/settings'

/** A backup is known by its last action, so that renaming it changes nothing. */
const keyOf = ({ seq, at }: LastLine) => `${seq} ${at}`

/** The backups of `file` that have an action which `lines` lack. */
function backupsAhead(file: string, lines: readonly string[]) {
  return ownBackups(file).flatMap((backup) => {
    const last = backup.reason !== 'replaced' && endOf(backup)
    return last && !isAmong(lines, last) ? [{ ...backup, last }] : []
  })
}

/**
 * Play that a save has lost. Its mirror in the profile shows the loss and becomes a backup, and a
 * backup that is ahead of its save is offered at each opening until the user has decided.
 */
export class Rescues {
  readonly mirrors: Mirrors

  constructor(private readonly settings: Settings) {
    this.mirrors = new Mirrors(path.join(settings.profile, 'Mirrors'))
  }

  /** Rescues what a save that has just been read has lost, and mirrors it from here on. */
  watch<State, Command>(save: SaveFile<State, Command>): void {
    const { lines } = save.journal.contents
    const failure = this.rescue(save.path, lines)
    // Until it is rescued, the mirror is the only copy of that play, so it is not written over.
    if (failure) save.notice = [failure, save.notice].join(' ').trim()
    else save.mirror = this.mirrors.follow(save.path, lines)
    // A decision lapses once the play is back in the file, so that losing it again is told.
    const decided = this.decidedOf(save.path)
    const lost = decided.length ? backupsAhead(save.path, lines).map(({ last }) => keyOf(last)) : []
    const standing = decided.filter((key) => lost.includes(key))
    this.decide(save.path, standing)
  }

  /** Sees that a backup has all that was last seen of `file`. Gives a notice if none can be made. */
  rescue(file: string, lines: readonly string[]): string | null {
    const mirror = this.mirrors.pathFor(file)
    const last = lastLineOf(mirror)
    // Writing would make a second, empty folder where an unplugged disk's should be.
    if (!last || isAmong(lines, last) || !fs.existsSync(path.dirname(file))) return null
    const size = fileStat(mirror)?.size
    const isBackedUp = ownBackups(file).some(
      (backup) => backup.size === size && endOf(backup)?.text === last.text,
    )
    try {
      if (!isBackedUp) backUp(file, { copyOf: mirror }, 'rescued')
      return null
    } catch (error) {
      return `${path.basename(file)} lacks play that it had before. Safehouse still has that play, but could not put it in the Backups folder. ${explainFileError(error)} Put that right, and open the file again.`
    }
  }

  /** With a save's whole folder gone, as on a lost stick, its mirror is the only backup in reach. */
  stranded(file: string): BackupFile[] {
    const mirror = this.mirrors.pathFor(file)
    const stat = !fs.existsSync(path.dirname(file)) && fileStat(mirror)
    return stat
      ? [{ name: 'Kept on this computer', path: mirror, size: stat.size, reason: '' }]
      : []
  }

  /** The fullest backup that has an action which `lines` lack, and that is not decided about. */
  offerFor(file: string, lines: readonly string[]): Backup | null {
    const decided = this.decidedOf(file)
    const open = backupsAhead(file, lines).filter(({ last }) => !decided.includes(keyOf(last)))
    return fullestFirst(open)[0] ?? null
  }

  /**
   * The user has chosen between `file` as it is now and the version whose lines are `other`, or else
   * all its backups. That says nothing of play which the file still has, and may lose later.
   */
  settle(file: string, other?: readonly string[]): void {
    const keys = backupsAhead(file, linesIn(file))
      .filter(({ last }) => !other || isAmong(other, last))
      .map(({ last }) => keyOf(last))
    this.decide(file, [...new Set([...this.decidedOf(file), ...keys])])
  }

  /** The file and its backups have moved. */
  move(from: string, to: string): void {
    this.decide(to, this.decidedOf(from))
    this.mirrors.follow(to, linesIn(to))
  }

  /** Forgets all of every other file. */
  keepOnly(files: string[]): void {
    this.mirrors.keepOnly(files)
    for (const file of Object.keys(this.settings.values.decided)) {
      if (!files.includes(file)) this.decide(file, [])
    }
  }

  private decidedOf(file: string): string[] {
    return this.settings.values.decided[file] ?? []
  }

  private decide(file: string, keys: string[]): void {
    if (String(keys) === String(this.decidedOf(file))) return
    const all = Object.entries({ ...this.settings.values.decided, [file]: keys })
    this.settings.update({ decided: Object.fromEntries(all.filter(([, some]) => some.length)) })
  }
}
