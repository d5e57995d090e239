import { expect, test } from 'vitest'
import { standInAbility, standInWeapon } from '../../../data/cards'
import { adrenaline } from '../../../game'
import { arena } from '../../../testing/arena'
import { frenzyTurnsLeft } from '../turn-order'

const killshot = (table, victim, damage) => ({
  type: 'killshot',
  turn: table.state().table.turn,
  victim,
  damage,
  overkill: false,
  endsTurn: true,
})

test('a killshot that would take an unlikely number of rushes is questioned', () => {
  const table = arena({ tracking: 'killshots' })
  expect(table.attempt(killshot(table, 1, [0]))).toMatchObject({
    kind: 'rule',
    message: expect.stringContaining('10 rushes'),
  })
  expect(table.attempt(killshot(table, 1, Array(7).fill(0))).ok).toBe(true)
})

test('in scoring only a board that had damage at the frenzy is asked for, and no turn is numbered', () => {
  const table = arena({ tracking: 'killshots' })
  table.leaveSkulls(1)
  const { events } = table.play(killshot(table, 1, Array(11).fill(2)))
  table.play({ type: 'flip', seats: [0, 2] })
  table.play({ type: 'end-frenzy' })
  expect(() => table.finish()).toThrow('Dozer’s board had damage')
  table.correct(3, { damage: [0] })
  table.finish()
  expect(JSON.stringify([events, adrenaline.report(table.state())])).not.toMatch(/Turn \d/)
})

test('an earlier kill is put right in place, with its points and its token on the track', () => {
  const table = arena()
  table.hit(1, 11)
  for (let turn = 0; turn < 3; turn++) table.end()
  table.play({
    type: 'correct-kill',
    kill: 0,
    damage: [...Array(10).fill(0), 2, 2],
    overkill: true,
  })
  expect([table.points(), table.state().table.track, table.active()]).toEqual([
    [9, 0, 6, 0],
    [{ seat: 2, tokens: 2 }],
    3,
  ])
})

test('the wrong character is put right, and taking another’s swaps the two', () => {
  const table = arena()
  const cast = () =>
    table.state().fighters.map(({ character, ability }) => [character, ability.character].join())
  const becomes = (character) =>
    table.play({
      type: 'correct-fighter',
      seat: 0,
      character,
      ability: standInAbility(character),
      ownWeapon: standInWeapon(character, 0),
    })
  table.hit(2, 4)
  becomes('echo')
  becomes('sprog')
  expect(cast().slice(0, 2)).toEqual(['sprog,sprog', 'echo,echo'])
  expect(table.board(2).damage).toEqual([0, 0, 0, 0])
})

test('a player who goes home takes no turn, in the frenzy either, and cannot be hit', () => {
  const table = arena()
  table.play({ type: 'go-home', seat: 0, isGone: true })
  expect(() => table.hit(0, 1)).toThrow('gone home')
  table.leaveSkulls(1)
  table.hit(2, 11)
  const turns = []
  const left = []
  while (!table.state().table.isOver) {
    turns.push(table.active())
    left.push(frenzyTurnsLeft(table.state()))
    table.end()
  }
  expect(turns).toEqual([1, 2, 3, 1])
  expect(left).toEqual([null, 3, 2, 1])
})

test('reports name the players, and careers have their totals and the characters’', () => {
  const table = arena({ ending: 'sudden-death' })
  table.leaveSkulls(1)
  table.hit(1, 11)
  table.end()
  table.finish()
  expect(adrenaline.report(table.state())[1].rows[0]).toEqual([
    'Turn 1',
    'Sprog (sprog), killed by violet',
    'violet 9',
  ])
  const [players, characters] = adrenaline.careers(table.campaign())
  expect([players.rows[0], characters.rows.at(-1)]).toEqual([
    ['violet', 1, 1, 17, 17, 1, 0],
    ['Violet', 1, 1, 17, 17, 1, 0],
  ])
})
