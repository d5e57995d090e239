import fs from 'node:fs'
import path from 'node:path'
import { FileChanged } from './appender'
import { backUpOnce } from './backups'
import { bytesOf, replaceFile } from './disk'
import { prune } from './pruning'
import { checkNewSize, type ReadSave } from './read-save'
import { withWriteLock } from './write-lock'

interface Fault {
  /** Names the backup. */
  reason: string
  notice: string
}

/** Why a file that reads well must still be written afresh. */
function faultsOf({ upgradedFrom, torn, isUtf16 }: ReadSave<unknown>): Fault[] {
  return [
    upgradedFrom !== null && {
      reason: `version ${upgradedFrom}`,
      notice: 'This file was upgraded to the present save format.',
    },
    !!torn && {
      reason: 'torn',
      notice: 'The last action was only partly written, so it has been set aside.',
    },
    isUtf16 && {
      reason: 'UTF-16',
      notice: 'An editor had saved this file as UTF-16; it is UTF-8 again.',
    },
  ].filter((fault) => fault !== false)
}

/**
 * Backs a file up and writes it afresh, if it must be upgraded or mended; null if it need not be.
 * If this throws, the file is as it was.
 */
export function repair(file: string, read: ReadSave<unknown>) {
  const faults = faultsOf(read)
  const [first] = faults
  if (!first) return null
  const bytes = bytesOf(read.contents.lines)
  checkNewSize(bytes)
  withWriteLock(file, () => {
    if (!(read.stat.mode & 0o222)) throw new Error('The file is read-only.')
    if (!fs.readFileSync(file).equals(read.bytes)) throw new FileChanged()
    const copy = backUpOnce(file, read.bytes, first.reason)
    replaceFile(fs.realpathSync(file), bytes)
    prune(file, read.contents.lines, copy)
  })
  const notices = faults.map(({ notice }) => notice).join(' ')
  return {
    bytes,
    notice: `${path.basename(file)}: ${notices} The file as it was is in the Backups folder.`,
  }
}
