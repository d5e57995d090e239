import fs from 'node:fs'
import path from 'node:path'
import { bytesOf, withFile } from './disk'
import { endsWithLine } from './file-ends'
import { namesIn, profileNameOf } from './names'
import { removeIfAble } from './temporaries'

/** Without `O_CREAT`, so that a mirror that was deleted does not come back without its start. */
const APPEND = fs.constants.O_WRONLY | fs.constants.O_APPEND

/**
 * The profile's copy of each save as it was last seen here, out of any sync program's reach. A
 * mirror is never synced to the disk: the save is, and a killed app's writes still arrive.
 */
export class Mirrors {
  constructor(private readonly folder: string) {}

  pathFor(file: string): string {
    return path.join(this.folder, profileNameOf(file))
  }

  has(file: string): boolean {
    return fs.existsSync(this.pathFor(file))
  }

  /** Makes the mirror of `file` hold `lines`, and gives a way to add each later line. */
  follow(file: string, lines: readonly string[]): (line: string) => void {
    const mirror = this.pathFor(file)
    let isInStep = endsWithLine(mirror, lines.at(-1) ?? '') || this.rewrite(file, lines)
    return (line) => {
      try {
        if (isInStep) withFile(mirror, APPEND, (fd) => fs.writeFileSync(fd, `${line}\n`))
      } catch {
        // A full profile must not stop play. The mirror catches up at the next opening.
        isInStep = false
      }
    }
  }

  remove(file: string): void {
    removeIfAble(this.pathFor(file))
  }

  /** A mirror holds its campaign's secrets, so it goes when the campaign leaves the list. */
  keepOnly(files: string[]): void {
    const wanted = new Set(files.map(profileNameOf))
    for (const name of namesIn(this.folder)) {
      if (!wanted.has(name)) removeIfAble(path.join(this.folder, name))
    }
  }

  private rewrite(file: string, lines: readonly string[]): boolean {
    const mirror = this.pathFor(file)
    const next = `${mirror}.new`
    try {
      fs.mkdirSync(this.folder, { recursive: true })
      // Copying is much quicker, but the file may have changed since it was read, or not be there yet.
      if (fs.existsSync(file)) fs.copyFileSync(file, next, fs.constants.COPYFILE_FICLONE)
      if (!endsWithLine(next, lines.at(-1) ?? '')) {
        removeIfAble(next)
        fs.writeFileSync(next, bytesOf(lines))
      }
      fs.chmodSync(next, 0o600)
      fs.renameSync(next, mirror)
      return true
    } catch {
      removeIfAble(next)
      return false
    }
  }
}
