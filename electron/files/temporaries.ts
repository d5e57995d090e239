import fs from 'node:fs'
import path from 'node:path'
import { namesIn } from './names'

const NAME = /^\.safehouse-(?:(?<pid>\d+)-)?[\da-f-]{36}\.tmp$/

/** A hidden name for a file that is being written. It says which process is writing it. */
export const temporaryIn = (folder: string): string =>
  path.join(folder, `.safehouse-${process.pid}-${crypto.randomUUID()}.tmp`)

/** Our own writes are synchronous, so a file that bears our own number is from an earlier run. */
export function isAnotherProcess(pid: number): boolean {
  try {
    return pid > 0 && pid !== process.pid && process.kill(pid, 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM'
  }
}

/** For tidying up, which must not turn a write that succeeded into a failure. */
export function removeIfAble(file: string): void {
  try {
    fs.unlinkSync(file)
  } catch {
    // It is gone already, or not ours to remove.
  }
}

/** Removes the half-written files that a killed Safehouse left in a folder. */
export function sweepTemporaries(folder: string): void {
  for (const name of namesIn(folder)) {
    const match = NAME.exec(name)
    if (match && !isAnotherProcess(Number(match.groups?.pid))) removeIfAble(path.join(folder, name))
  }
}
