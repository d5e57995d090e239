import { createHash } from 'node:crypto'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { codeOf, pause } from './disk'
import { isAnotherProcess, removeIfAble } from './temporaries'

const WAIT_MS = 2000
const ABANDONED_MS = 30_000
/** A lock is empty only between its creation and the next system call. */
const UNSIGNED_MS = 1000
const MAX_DENIALS = 25

function isAbandoned(lock: string): boolean {
  try {
    const age = Date.now() - fs.statSync(lock).mtimeMs
    const pid = Number(fs.readFileSync(lock, 'utf8'))
    return pid ? age > ABANDONED_MS || !isAnotherProcess(pid) : age > UNSIGNED_MS
  } catch {
    return false
  }
}

/** False if there can be no lock: a temporary folder that is full or closed must not stop play. */
function acquire(lock: string): boolean {
  let denials = 0
  for (const deadline = Date.now() + WAIT_MS; Date.now() < deadline;) {
    try {
      fs.writeFileSync(lock, String(process.pid), { flag: 'wx' })
      return true
    } catch (error) {
      // A full disk takes the lock's name but not its text, and the next write would wait for it.
      if (codeOf(error) === 'ENOSPC') removeIfAble(lock)
      // Windows denies access to a lock while another process is deleting it.
      const isPassing = codeOf(error) === 'EPERM' && ++denials < MAX_DENIALS
      if (codeOf(error) !== 'EEXIST' && !isPassing) return false
    }
    if (isAbandoned(lock)) removeIfAble(lock)
    pause(2)
  }
  throw Object.assign(new Error('The file is locked'), { code: 'EBUSY' })
}

/** The same for every name that a file has, where the drive can tell. */
function trueName(file: string): string {
  try {
    return fs.realpathSync.native(file)
  } catch {
    // Some virtual and network drives cannot. If the file is missing, opening it will say so.
    return path.resolve(file)
  }
}

/**
 * Makes "check the file, then append" one step among all Safehouse processes on this computer.
 * The lock lives in the temporary folder, where no sync program sees it come and go.
 */
export function withWriteLock<T>(file: string, write: () => T): T {
  const key = createHash('sha256').update(trueName(file)).digest('hex').slice(0, 24)
  const lock = path.join(os.tmpdir(), `safehouse-${key}.lock`)
  const isOurs = acquire(lock)
  try {
    return write()
  } finally {
    if (isOurs) removeIfAble(lock)
  }
}
