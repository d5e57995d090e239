import { LIMITS } from '../fields'

export interface Line {
  text: string
  /** As an editor counts them, from 1. */
  number: number
  start: number
}

/** The lines that hold anything, trimmed, whatever line ends an editor or mail gave them. */
export function* splitLines(text: string): Generator<Line, void> {
  const firstEnd = /\r+\n|\r|\n/.exec(text.slice(0, LIMITS.lineLength))?.[0]
  const ending = firstEnd === '\r' ? '\r' : '\n'
  for (let start = 0, number = 1; start < text.length; number++) {
    if (text[start] === ending) {
      start++
      continue
    }
    const found = text.indexOf(ending, start)
    const end = found < 0 ? text.length : found
    const line = text.slice(start, end).trim()
    if (line) yield { text: line, number, start }
    start = end + 1
  }
}

function isTooDeep(json: string): boolean {
  let depth = 0
  let inString = false
  for (let at = 0; at < json.length; at++) {
    const char = json[at]
    if (char === '"') inString = !inString
    else if (inString) at += char === '\\' ? 1 : 0
    else if (char === '}' || char === ']') depth--
    else if ((char === '{' || char === '[') && ++depth > LIMITS.nesting) return true
  }
  return false
}

/** Which stated limit a line of JSON passes, if any. It is asked before the line is parsed. */
export function pastLimit(json: string): string | null {
  if (json.length > LIMITS.lineLength) return `is longer than ${LIMITS.lineLength} characters`
  // A level takes two brackets, so the usual short line needs no scan.
  const isDeep = json.length > 2 * LIMITS.nesting && isTooDeep(json)
  return isDeep ? `is nested more than ${LIMITS.nesting} deep` : null
}
