import fs from 'node:fs'
import tty from 'node:tty'
import { checkReadable, codeOf, explainFileError, pause, replaceFile } from '../files/disk'
import { isSave } from '../files/file-ends'

/** A failure whose message is all that the user needs. */
export class Failure extends Error {}

/** Synchronous, because Electron's exit would cut an asynchronous write short. */
function write(fd: number, text: string): void {
  // A Windows console reads bytes in its own code page, so Node must hand it the text.
  if (process.platform === 'win32' && tty.isatty(fd)) {
    return void (fd === 1 ? process.stdout : process.stderr).write(text)
  }
  const bytes = Buffer.from(text)
  for (let written = 0; written < bytes.length;) {
    try {
      written += fs.writeSync(fd, bytes, written)
    } catch (error) {
      if (codeOf(error) === 'EPIPE') return
      if (codeOf(error) !== 'EAGAIN') throw error
      pause(1)
    }
  }
}

/** Names in a stranger's save must not be able to steer the terminal. */
const printable = (text: string) => text.replace(/[^\P{Cc}\n\t]/gu, '\ufffd')

export const say = (text: string): void => write(1, `${printable(text)}\n`)
export const warn = (text: string): void => write(2, `${printable(text)}\n`)
export const sayJson = (value: unknown): void => write(1, `${JSON.stringify(value)}\n`)

/** Runs a step on a file, and names the file if it fails. */
export function onFile<T>(file: string, step: () => T): T {
  try {
    return step()
  } catch (error) {
    throw new Failure(`${file}: ${explainFileError(error)}`)
  }
}

export const readInput = (file: string, maxBytes: number): Buffer =>
  onFile(file, () => {
    checkReadable(fs.statSync(file), maxBytes)
    return fs.readFileSync(file)
  })

/** Replaces an earlier output, but never a save or the file that was read. */
export function writeOutput(file: string, bytes: Uint8Array, input: string): void {
  onFile(file, () => {
    const existing = fs.statSync(file, { throwIfNoEntry: false })
    if (!existing) return replaceFile(file, bytes)
    if (!existing.isFile()) return fs.writeFileSync(file, bytes)
    const target = fs.realpathSync(file)
    if (target === fs.realpathSync(input) || isSave(target)) {
      throw new Error('That is a save or the input, so it was left alone. Choose another name.')
    }
    replaceFile(target, bytes)
  })
}

export function emitJson(value: unknown, out: string | undefined, input: string): void {
  const text = `${JSON.stringify(value, null, 2)}\n`
  if (out) writeOutput(out, Buffer.from(text), input)
  else write(1, text)
}
