import type { Versions } from './versions'

export const FORMAT = 'safehouse'

/** Line 1. Its versions are the newest in the file, so that an older Safehouse leaves it alone. */
export interface Header extends Versions {
  format: typeof FORMAT
  /** Set while the format version is unreleased, and may still change. */
  draft?: number
  holds: string
  /** In an upgraded file, the versions that wrote `state` and the lines before the first upgrade. */
  began?: Versions
  at: string
  /** The state before the first action. */
  state: unknown
}

/** CRC-32 of a text's UTF-8 bytes, carried on from an earlier value. */
export type Checksum = (text: string, previous: number) => number

const SEAL_START = ',"sum":"'
const SEAL_LENGTH = SEAL_START.length + '00000000"}'.length

export interface Sealed {
  line: string
  sum: number
}

/** Writes a line whose last field is the checksum of all before it, chained from `previous`. */
export function seal(value: object, previous: number, checksum: Checksum): Sealed {
  return sealBody(JSON.stringify(value).slice(0, -1), previous, checksum)
}

/** The very same line, chained from another checksum. */
export const reseal = (line: string, previous: number, checksum: Checksum): Sealed =>
  sealBody(line.slice(0, -SEAL_LENGTH), previous, checksum)

function sealBody(body: string, previous: number, checksum: Checksum): Sealed {
  const sum = checksum(body, previous)
  return { line: `${body}${SEAL_START}${sum.toString(16).padStart(8, '0')}"}`, sum }
}

/** The line's checksum if it is the right one, else null. `stated` is its parsed `sum` field. */
export function verify(line: string, stated: unknown, previous: number, checksum: Checksum) {
  if (typeof stated !== 'string' || !line.startsWith(SEAL_START, line.length - SEAL_LENGTH)) {
    return null
  }
  const sum = checksum(line.slice(0, -SEAL_LENGTH), previous)
  return Number(`0x${stated}`) === sum ? sum : null
}

/** Parses a line that was verified when it was read or written. */
export function unseal<T = Record<string, unknown>>(line: string): T {
  return JSON.parse(`${line.slice(0, -SEAL_LENGTH)}}`)
}

/** An untrusted line's fields, or null if it is no JSON object. */
export function parseLine(line: string): Record<string, unknown> | null {
  try {
    const value: unknown = JSON.parse(line)
    return typeof value === 'object' ? (value as Record<string, unknown> | null) : null
  } catch {
    return null
  }
}
