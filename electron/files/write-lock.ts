import { createHash } from 'node:crypto'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { codeOf, pause, removeIfAble } from './disk'

const WAIT_MS = 2000
const ABANDONED_MS = 30_000
/** A lock is empty only between its creation and the next system call. */
const UNSIGNED_MS = 1000

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return codeOf(error) === 'EPERM'
  }
}

function isAbandoned(lock: string): boolean {
  try {
    const age = Date.now() - fs.statSync(lock).mtimeMs
    const pid = Number(fs.readFileSync(lock, 'utf8'))
    return pid ? age > ABANDONED_MS || pid === process.pid || !isRunning(pid) : age > UNSIGNED_MS
  } catch {
    return false
  }
}

function acquire(lock: string): void {
  for (const deadline = Date.now() + WAIT_MS; Date.now() < deadline;) {
    try {
      return fs.writeFileSync(lock, String(process.pid), { flag: 'wx' })
    } catch (error) {
      // A temporary folder that is full or closed must not stop play.
      if (codeOf(error) !== 'EEXIST') return
    }
    if (isAbandoned(lock)) removeIfAble(lock)
    pause(2)
  }
  throw Object.assign(new Error('The file is locked'), { code: 'EBUSY' })
}

/**
 * Makes "check the file, then append" one step among all Safehouse processes on this computer.
 * The lock lives in the temporary folder, where no sync program sees it come and go.
 */
export function withWriteLock<T>(file: string, write: () => T): T {
  const key = createHash('sha256').update(fs.realpathSync.native(file)).digest('hex').slice(0, 24)
  const lock = path.join(os.tmpdir(), `safehouse-${key}.lock`)
  acquire(lock)
  try {
    return write()
  } finally {
    removeIfAble(lock)
  }
}
