import { expect, test } from 'vitest'
import { letterOf, meaningsOf } from './key-meanings'

test.each([
  ['English', 'N', 'KeyN', 78, true, ['n']],
  ['Russian', 'т', 'KeyN', 78, false, ['т', 'n']],
  ['Thai', 'ื', 'KeyN', 78, false, ['ื', 'n']],
  ['Hebrew', "'", 'KeyW', 87, false, ["'", 'w']],
  ['Persian', '۳', 'Digit3', 51, false, ['۳', '3']],
  ['French', 'é', 'Digit2', 50, false, ['é', '2']],
  ['French', 'z', 'KeyW', 90, false, ['z']],
  ['English', '!', 'Digit1', 49, true, ['!']],
  ['Dvorak', ',', 'KeyW', 188, false, [',']],
  ['Dvorak', 'b', 'KeyN', 66, false, ['b']],
  ['Turkish F', 'ğ', 'KeyE', 186, false, ['ğ']],
])('%s: %s on %s', (_, key, code, keyCode, shiftKey, meanings) => {
  expect([...new Set(meaningsOf({ key, code, keyCode, shiftKey }))]).toEqual(meanings)
})

test('the place of Z is Z on a Russian layout, and no letter on Dvorak', () => {
  const place = { code: 'KeyZ', keyCode: 0, shiftKey: false }
  expect(letterOf({ ...place, key: 'я' })).toBe('z')
  expect(letterOf({ ...place, key: ';' })).toBeUndefined()
})
