import { expect, test } from 'vitest'
import { seeded } from '../../../../core/dice'
import { defaultRulings } from '../../../../core/rulings'
import { rollSheet, storiesOf } from '../../roster/roll'
import { RULINGS } from '../../rulings'
import { IdeaTable } from '../idea'
import { SPECIALS, Stage } from '../stage'
import { deckOf, SAMPLE_IDEAS } from './draw'

test.each(IdeaTable.options)(
  'no %s repeats until the table, with one’s own entry, is spent',
  (table) => {
    const all = [...SAMPLE_IDEAS[table], 'Mine']
    const deck = deckOf(
      { ideas: [{ id: 'own', table, text: 'Mine' }], specials: [] },
      {},
      seeded(1),
    )
    const passes = [1, 2, 3].map(() => all.map(() => deck.idea(table)))
    expect(new Set(SAMPLE_IDEAS[table]).size).toBeGreaterThanOrEqual(30)
    for (const pass of passes) expect(pass.toSorted()).toEqual(all.toSorted())
    expect(passes[1][0]).not.toBe(passes[0].at(-1))
  },
)

test('drawn stages can be saved, and bring each Special once', () => {
  const deck = deckOf({ ideas: [], specials: [] }, {}, seeded(2))
  let ids = 0
  const stages = Object.keys(SPECIALS).map(() => Stage.parse(deck.stage(() => `id-${++ids}`)))
  expect(new Set(stages.map(({ specials }) => specials[0].name)).size).toBe(9)
})

test('twelve rolled Survivors share no name, concept, Goal or secret', () => {
  const group = []
  // Dice that always fall the same way are the hardest case.
  for (let id = 0; id < 12; id++)
    group.push(rollSheet(`s${id}`, defaultRulings(RULINGS), () => 0, { group }))
  const texts = [...storiesOf(group), ...group.flatMap(({ name, concept }) => [name, concept])]
  expect(new Set(texts).size).toBe(60)
})
