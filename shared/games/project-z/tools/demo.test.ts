import { expect, test } from 'vitest'
import { newTable } from '../../../campaign/testing/table'
import { projectZ } from '../game'
import { playDemo } from './demo'

test('the demo has a finished game and one in mid-fight', () => {
  const table = newTable(projectZ)
  playDemo(table)
  const [first] = table.campaign().matches
  expect(first.result.sides.map(({ score, detail }) => [score, detail])).toEqual([
    [8, 'Loot 4 + Survival 4'],
    [2, 'Loot 1 + We Are Tough 1'],
  ])
  expect(projectZ.progress(table.state())).toBe('Turn 3 of 6 · Shooting')
  expect(projectZ.whatIsNext(table.campaign())).toContain('Parking Lot')
  expect(projectZ.careers(table.campaign())[0].rows[3]).toEqual([
    '#4 with Pistol (dead)',
    1,
    1,
    0,
    0,
    0,
    1,
    0,
    0,
    '',
  ])
  expect(projectZ.careers(table.campaign()).at(-1).rows[0]).toEqual([
    '#4 with Pistol',
    'Elm Street Watch',
    'Dancing in the Streets',
    '#1 Deacon (Rust Saints)',
  ])
  expect(table.state().sides.map(({ underdog }) => underdog)).toEqual([undefined, 1])
  expect(projectZ.report(first.state, first.rulings)[0].rows[3][1]).toBe(
    'Slain by #1 Deacon (Rust Saints)',
  )
  expect(JSON.stringify(projectZ.publicView(table.state(), table.rulings()))).not.toContain(
    'Vending',
  )
})
