import { LIMITS } from '../core/fields'

export interface Line {
  text: string
  /** The line's number as an editor counts them, from 1. */
  number: number
  start: number
}

/** Room for an editor or mail to have added blank lines. */
const MAX_LINES = 4 * LIMITS.actions

/**
 * The lines that hold anything, trimmed, whatever mix of line ends editors and mail gave them.
 * Null if there are more than a save may have.
 */
export function splitLines(text: string): Line[] | null {
  const find = (ending: string, from: number) => {
    const found = text.indexOf(ending, from)
    return found < 0 ? text.length : found
  }
  const lines: Line[] = []
  let lf = -1
  let cr = -1
  for (let start = 0, number = 1; start < text.length; number++) {
    if (lf < start) lf = find('\n', start)
    if (cr < start) cr = find('\r', start)
    const end = Math.min(lf, cr)
    const line = text.slice(start, end).trim()
    if (line) lines.push({ text: line, number, start })
    if (number > MAX_LINES || lines.length > LIMITS.actions + 1) return null
    start = lf === end + 1 ? lf + 1 : end + 1
  }
  return lines
}

const QUOTE = 0x22
const BACKSLASH = 0x5c
const OPEN = 0x7b
const CLOSE = 0x7d
/** Turns a square bracket's code into the curly one's. */
const CURLY = 0x20

/**
 * Parsing takes twenty times the memory that an empty object takes as text, so objects are counted
 * first. It scans character codes for speed, because much of a big save passes through here.
 */
function bracketsPastLimit(json: string): string | null {
  let depth = 0
  let objects = 0
  for (let at = 0; at < json.length; at++) {
    let code = json.charCodeAt(at)
    if (code === QUOTE) {
      while (++at < json.length && (code = json.charCodeAt(at)) !== QUOTE) {
        if (code === BACKSLASH) at++
      }
    } else if ((code | CURLY) === CLOSE) depth--
    else if ((code | CURLY) === OPEN) {
      if (++depth > LIMITS.nesting) return `is nested more than ${LIMITS.nesting} deep`
      if (++objects > LIMITS.objectsInLine) {
        return `holds more than ${LIMITS.objectsInLine} objects and lists`
      }
    }
  }
  return null
}

/** Schemas skip a key called `__proto__`, so whatever it held would reach the screens unchecked. */
function hasPrototypeKey(json: string): boolean {
  const plain = json.includes('\\u00') ? json.replace(/\\u00([5-7][0-9a-f])/gi, unescaped) : json
  return plain.includes('__proto__') && /[{,]\s*"__proto__"\s*:/.test(plain)
}

const unescaped = (_: string, hex: string) => String.fromCharCode(parseInt(hex, 16))

/** Which stated limit a line of JSON passes, if any. It is asked before the line is parsed. */
export function pastLimit(json: string): string | null {
  if (json.length > LIMITS.lineLength) return `is longer than ${LIMITS.lineLength} characters`
  // A level takes two brackets, so the usual short line needs no scan.
  const brackets = json.length > 2 * LIMITS.nesting ? bracketsPastLimit(json) : null
  return brackets ?? (hasPrototypeKey(json) ? 'has a key called __proto__' : null)
}
