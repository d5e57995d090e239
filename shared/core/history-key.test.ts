import fc from 'fast-check'
import { expect, test } from 'vitest'
import { compareKeys, keyBetween } from './history-key'

test('a key can be made for any gap, however crowded', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(), fc.nat(3)), { maxLength: 80, size: 'max' }), (puts) => {
      const keys = []
      for (const [gap, milliseconds] of puts) {
        const at = gap % (keys.length + 1)
        keys.splice(at, 0, keyBetween(keys[at - 1], keys[at], new Date(milliseconds).toISOString()))
      }
      expect(keys.slice(1).every((key, at) => compareKeys(keys[at], key) < 0)).toBe(true)
      expect(keys.toReversed().sort(compareKeys)).toEqual(keys)
    }),
    { seed: 1 },
  )
})
