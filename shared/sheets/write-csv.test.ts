import { expect, test } from 'vitest'
import { writeCsv } from './write-csv'

test.each([
  ['=1+1', "'=1+1"],
  ['=1+1\nBo', `"'=1+1\nBo"`],
  ['\n@Bo', `"'\n@Bo"`],
  ['-1+1', "'-1+1"],
  ['a;=1', '"a;=1"'],
  ['-1', '-1'],
  [-1, '-1'],
])('%j is written as %j', (cell, written) => {
  expect(writeCsv([[cell, 'x']])).toBe(`\uFEFF${written},x\r\n`)
})
