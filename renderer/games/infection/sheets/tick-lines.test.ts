import { expect, test } from 'vitest'
import { carriedLines } from './tick-lines'

test('on paper, as on screen, a box is ticked for what is carried', () => {
  const items = [{ id: 'keys', name: 'Keys', about: 'for a van' }]
  expect(carriedLines({ firstAid: true, painkillers: false, items })).toEqual([
    { text: 'First Aid kit', isTicked: true },
    { text: 'Painkillers', isTicked: false },
    { text: 'Keys: for a van', isTicked: true },
  ])
})
