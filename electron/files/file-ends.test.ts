import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { savedFile, scratch, SUBJECTS } from '../testing/saves'
import { isSave, lastLineOf } from './file-ends'

function fileOf(bytes) {
  const file = path.join(scratch(), 'copy.bak')
  fs.writeFileSync(file, bytes)
  return file
}

test.each(SUBJECTS)('a $which is known under any name, however it was handled', (subject) => {
  const { text } = savedFile(subject)
  const utf16 = Buffer.from(`\ufeff${text}`, 'utf16le')
  for (const bytes of [text, `\ufeff\r\n${text}`, utf16, `Dear Ann,\n${text}`, text.slice(20)]) {
    expect(isSave(fileOf(bytes))).toBe(true)
  }
  for (const other of ['', '%PDF-1.4', '{\n  "format": "safehouse-export"', 'name,move']) {
    expect(isSave(fileOf(other))).toBe(false)
  }
})

test('the last action is found past a torn line, however long it is', () => {
  const { text } = savedFile(SUBJECTS[0])
  expect(lastLineOf(fileOf(`${text}{"seq":7,"text":"${'x'.repeat(100_000)}`)).seq).toBe(6)
  expect(lastLineOf(fileOf('%PDF-1.4'))).toBeNull()
})
