import fs from 'node:fs'
import { LIMITS } from '@shared/core/fields'
import { FORMAT, parseLine } from '@shared/journal/lines'
import { pastLimit } from '@shared/journal/split'
import { withFile } from './disk'

// What a file's two ends say of it. A save may be 150 MB, and nothing here checks that it is whole.

const END_BYTES = 16 * 1024
/** A header, or an action where the header is damaged. */
const SAVE_LINE = new RegExp(`\\{\\s*"format":\\s*"${FORMAT}"|^\\{"seq":\\d+,"at":"`, 'm')

function readText(file: string, position: number, length: number): string {
  const bytes = Buffer.alloc(length)
  const count = withFile(file, 'r', (fd) => fs.readSync(fd, bytes, 0, length, position))
  return bytes.toString('utf8', 0, count)
}

/** Without its zero bytes, the Latin text of a UTF-16 file reads as any other's. */
const startOf = (file: string) => readText(file, 0, END_BYTES).replaceAll('\0', '')

/** No export or PDF may be written over a file that has a save's name, or a save's contents. */
export function isSave(file: string): boolean {
  if (/\.safehouse(-collection)?$/i.test(file)) return true
  return !!fs.statSync(file, { throwIfNoEntry: false })?.isFile() && SAVE_LINE.test(startOf(file))
}

/** When its journal was begun, which no upgrade changes. It tells a save from a namesake. */
export function beginningOf(file: string): string | null {
  try {
    const header = /\{"format":.*?"at":"([^"]+)"/.exec(startOf(file))
    return header?.[1] ?? null
  } catch {
    return null
  }
}

export interface LastLine {
  /** 0 for a header. */
  seq: number
  at: string
  text: string
}

function asLastLine(text: string): LastLine | null {
  const line = text.includes(',"sum":"') && !pastLimit(text) ? parseLine(text) : null
  if (typeof line?.at !== 'string' || line.kind === 'snapshot') return null
  return { seq: Number.isInteger(line.seq) ? Number(line.seq) : 0, at: line.at, text: text.trim() }
}

/** The last line that can be read, if there is one. An upgrade is not play, and is passed over. */
export function lastLineOf(file: string): LastLine | null {
  try {
    const { size } = fs.statSync(file)
    for (let length = END_BYTES; ; length *= 16) {
      const lines = readText(file, Math.max(0, size - length), length).split(/[\r\n]/)
      const last = asLastLine(lines.findLast(asLastLine) ?? '')
      if (last || length >= Math.min(size, LIMITS.lineLength)) return last
    }
  } catch {
    return null
  }
}

/** Whether a file's last bytes are those of `line`. Its checksum stands for all the lines before. */
export function endsWithLine(file: string, line: string): boolean {
  try {
    const end = `${line}\n`
    const length = Buffer.byteLength(end)
    const { size } = fs.statSync(file)
    return size >= length && readText(file, size - length, length) === end
  } catch {
    return false
  }
}

/** An upgrade changes the header and every checksum, but not what an action's line says. */
export function isAmong(lines: readonly string[], { seq, text }: LastLine): boolean {
  return seq === 0 || !!lines[seq]?.startsWith(text.slice(0, text.lastIndexOf(',"sum":"')))
}
