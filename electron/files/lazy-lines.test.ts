import { expect, test } from 'vitest'
import { splitLines } from '@shared/journal/split'
import { lazyLines } from './lazy-lines'

const TEXT = '\ufeff{"name":"Żółć"}\n {"name":"生存者"} \n{"name":"🧟"}\n'
const whole = splitLines(TEXT).map(({ text }) => text)

test.each([
  ['at', (lines) => lines.at(-1)],
  ['join', (lines) => lines.join('\n')],
  ['slice', (lines) => lines.slice(1)],
  ['map', (lines) => lines.map((line) => line.length)],
  ['findIndex', (lines) => lines.findIndex((line) => line.includes('生'))],
  ['a spread', (lines) => [...lines]],
  ['an index past the end', (lines) => lines[3]],
  ['push', (lines) => [lines.push('{}'), ...lines]],
])('%s gives what it would of lines that were all decoded', (_, use) => {
  expect(use(lazyLines(Buffer.from(TEXT), 3))).toEqual(use([...whole]))
})

test.each(['{}\r\n{}\r\n', '{}\n\n{}\n', '{}\r{}\n\n'])(
  '%j is left to the usual reader',
  (text) => {
    expect(lazyLines(Buffer.from(text), 2)).toBeNull()
  },
)
