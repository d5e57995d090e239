import { expect, test } from 'vitest'
import { readCases } from '../../campaign/testing/table'
import { adrenaline } from '.'

test.each(readCases(new URL('./cases.jsonl', import.meta.url)))('line $line: $kind', (one) => {
  expect(adrenaline.cases[one.adapter](one.given)).toEqual(one.expect)
})
