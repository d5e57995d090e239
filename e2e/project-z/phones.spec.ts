import { newTable } from '../../shared/campaign/testing/table'
import { VENDING_MACHINE } from '../../shared/games/project-z/data/card'
import { sampleTeam } from '../../shared/games/project-z/data/sample-teams'
import { projectZ } from '../../shared/games/project-z/game'
import { expect, openPlayed, test } from '../support/phone'
import { clubOf, LONG_NAME } from './crowd'
import { expectStandings, GANG, pick, startGame, SURVIVORS, tap, tile, withTeams } from './table'

test('two players play their own teams by phone, to a result @tour', async ({ app, table }) => {
  await withTeams(app)
  const [ann, bo] = await table.seat('Ann', 'Bo')
  await expect(ann.page.getByRole('heading', { name: SURVIVORS })).toBeVisible()
  await ann.looksRight('project-z-between')
  await startGame(app)
  await ann.says('Roll for the initiative')
  await tap(app, `${GANG} won the initiative`)
  await bo.says('You go first')
  await ann.says(`First to go: ${GANG}`)
  await bo.looksRight('project-z-team')

  await ann.tap(/^#1 /)
  await ann.looksRight('project-z-miniature')
  await ann.tap('Pick up Loot A')
  await expect(tile(app, SURVIVORS, 1)).toHaveAccessibleName(/Loot A/)
  await ann.tap(/^#2 /, 'Shocked', /^#2 /, 'Recovers')
  await bo.tap(/^#3 /, `Slain by ${SURVIVORS}`, /^Undo: /)
  await expect(tile(app, GANG, 3)).toHaveAccessibleName(/Fully Operative/)
  await bo.tap(/^#4 /, `Slain by ${SURVIVORS}`, 'We Are Mean')
  await expect(bo.lastTap()).toContainText(`Saved ${GANG} spends 1 Grit on melee hits`)
  await expect(tile(app, GANG, 4)).toHaveAccessibleName(/Slain/)
  await expect(ann.button(/^Undo/)).toBeHidden()

  await pick(app, 'Game actions', 'Stop here and score')
  await ann.says('Counting up')
  await tap(app, /^Finish/)
  await expect(bo.page.getByRole('table', { name: 'Standings' }).getByRole('row')).toHaveText([
    /Place/,
    /Bo/,
    /Ann/,
  ])
  await bo.looksRight('project-z-result')
  await app.go('Overview')
  await expectStandings(app, ['1 Bo 1 1 0 4 3', '2 Ann 1 0 1 2 0'])
})

test('two tables play and undo at once, and each phone has only its own Survival cards', async ({
  app,
  table,
}) => {
  const club = newTable(projectZ)
  const players = ['Ann', 'Bo', 'Cy', 'Dee']
  const seats = players.map((name, index) => {
    const team = { ...sampleTeam('survivors', club.newId()), name: `${name}’s lot` }
    team.survival = [{ ...VENDING_MACHINE, id: name, title: `${name}’s trick` }]
    club.editRoster({ type: 'add-team', team, playerId: club.addPlayer(name) })
    return { teamId: team.id, zone: index % 2, survival: null }
  })
  for (const pair of [seats.slice(0, 2), seats.slice(2)]) {
    club.start({ scenario: 'dancing-in-the-streets', layout: null, seats: pair })
  }
  await openPlayed(app, club.journal)
  const [ann, bo, cy, dee] = await table.seat(...players)
  await expect(bo.page.getByText(/’s trick/)).toHaveText(['Bo’s trick'])

  await Promise.all(
    [ann, cy].map((phone) => phone.tap(/^#5 /, 'Shocked', /^#6 /, 'Slain by zombies')),
  )
  await Promise.all([ann.tap(/^Undo: /), dee.tap('Play Dee’s trick')])
  await expect(cy.button(/^Undo/)).toBeHidden()
  await Promise.all([bo.tap('Play Bo’s trick'), dee.tap(/^Undo: /)])
  await cy.tap(/^Undo: /, /^Undo: /)

  const tables = Object.values(app.exported().matches).map(({ state }) => ({
    health: state.fighters.slice(4, 6).map(({ health }) => health),
    cards: state.sides.map(({ survival }) => survival[0].state),
  }))
  expect(tables).toEqual([
    { health: ['shocked', 'operative'], cards: ['held', 'played'] },
    { health: ['operative', 'operative'], cards: ['held', 'held'] },
  ])
})

test('a Breakthrough is played to its count-up from two small phones alone', async ({
  app,
  table,
}) => {
  test.slow()
  const club = clubOf([15, 10])
  club.begin('breakthrough')
  await openPlayed(app, club.journal)
  const [ann, bo] = await table.seat('Player 1', 'Player 2')
  for (const { page } of [ann, bo]) await page.setViewportSize({ width: 360, height: 640 })
  await expect(ann.button('Next: Movement')).toBeInViewport({ ratio: 1 })
  await ann.tap('Next: Movement', /^#3 /, 'Moves', 'Next: Shooting')

  await bo.tap(/^#3 /, 'Attack', /^Target #2 /, /^Target #3 /, 'Roll for me')
  await bo.looksRight('project-z-burst')
  await bo.tap(/^Target #3 /)
  await bo.page
    .getByRole('group', { name: 'Target 1 dice' })
    .getByRole('button', { name: 'Add a die' })
    .click()
  await expect(bo.page.getByRole('region', { name: 'Attack' })).toContainText(
    /Adjusted 1.*for an uncancelled hit/s,
  )
  await bo.looksRight('project-z-attack')
  await bo.tap('Slain')
  await expect(ann.news()).toContainText(/#2 with .* is Slain by #3 with .*\. You lose Loot B\./)
  await expect(bo.page.getByRole('list', { name: `Miniatures of ${LONG_NAME}` })).toContainText(
    'Slain',
  )
  await ann.looksRight('project-z-news')

  await ann.tap(/^#4 /, 'A zombie attacks it', 'Shocked', 'Straight to Upkeep')
  await bo.looksRight('project-z-upkeep')
  await bo.tap(
    'Roll one off',
    'Take 1 Grit in place of cards',
    /^#3 /,
    'Reload: Grit',
    'Next: Turn 2',
  )
  await ann.looksRight('project-z-initiative')
  await ann.tap('Roll for initiative', /^#1 /, 'Through the exit')
  for (let turn = 2; turn <= 8; turn++) {
    if (turn > 2) await bo.tap('Gang of 10 won the initiative')
    await bo.tap('Straight to Upkeep', /^Next: /)
  }
  await ann.says('Counting up')
  await expect(ann.page.getByRole('list', { name: 'Scores' })).toContainText(/3 VP.*0 VP/s)
})
