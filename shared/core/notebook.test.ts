import { expect, test } from 'vitest'
import { passagesOf } from './notebook'

test('only lines that begin with > are read aloud, and a blank line parts two passages', () => {
  const text = 'She lies.\n> The door opens.\n >A voice.\n\n> Later.\nIf NFA > 5, she runs.\n>'
  expect(passagesOf(text)).toEqual([
    { text: 'She lies.', isReadAloud: false },
    { text: 'The door opens.\nA voice.', isReadAloud: true },
    { text: 'Later.', isReadAloud: true },
    { text: 'If NFA > 5, she runs.', isReadAloud: false },
  ])
})
