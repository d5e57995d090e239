import { SCENARIOS } from '../../shared/games/project-z/scenarios/built-in'
import { expect, openPlayed, test } from '../support/phone'
import { clubOf, LONG_NAME } from './crowd'
import { pdfCards } from './pdf-cards'
import { expectFullPages, pdfInk, pdfPages, pdfText } from '../support/pdf'
import {
  addCard,
  pasteCards,
  pick,
  saveFromDialog,
  slay,
  startGame,
  tap,
  withTeams,
  renameTeam,
} from './table'

const PARTS = ['Scenario sheet', 'Team rosters', 'Character cards']
const NAME = 'The Most Worshipful Company of Wandering Window Washers, West'.slice(0, 60)
const TRAITS =
  'All Hope Lost!; Beast; Bodyguard; Combat Expert; Coward; Hold Back; Marksman; Maverick; Melee (2); Sneaky; Unstoppable; Wounds (3)'
const WORDS = Array.from({ length: 500 }, (_, index) => `word${index}x`)

for (const paper of ['A4', 'Letter']) {
  test(`a long team prints whole on ${paper}`, async ({ app }) => {
    await pasteCards(app, [`"${NAME}",Survivors,yes,3,2,4,2,0,1,${TRAITS},${WORDS.join(' ')}`])
    await app.go('Home')
    await withTeams(app, [])
    await pick(app, 'New team', 'Survivors')
    await addCard(app, 'The Most Worshipful')
    await renameTeam(app, NAME)
    await startGame(app, 'The Junction')

    const rosters = await app.savePdf({ parts: PARTS.slice(0, 2), paper })
    const cards = await app.savePdf({ parts: ['Character cards'], paper })
    for (const file of [rosters, cards]) {
      const text = pdfText(file)
      expect(
        [NAME, ...TRAITS.split('; '), ...WORDS].filter((part) => !text.includes(part)),
      ).toEqual([])
      for (const { margin } of pdfInk(file)) expect(margin).toBeGreaterThanOrEqual(10)
    }
    const { columns, rows, strays } = pdfCards(cards)
    expect(columns).toEqual([63, 63, 63, 63])
    expect(rows).toEqual([88, 88])
    expect(strays).toEqual([])
  })

  test(`teams of 7 to 15 fill their pages on ${paper}, each table in one piece`, async ({
    app,
  }) => {
    const sizes = [15, 14, 13, 12, 11, 10, 9, 8, 7]
    await openPlayed(app, clubOf(sizes).journal)
    const file = await app.savePdf({ parts: ['Team rosters'], paper })
    const rows = pdfPages(file).map((page) => page.match(/Slain by _/g)?.length ?? 0)
    expect(rows.filter(Boolean)).toEqual(sizes)
    // A page with no rows is the back of a large team's roster.
    expect(rows.join(' ')).toMatch(/^(1[1-5]( 0)? )+10 9 8 7$/)
    expectFullPages(file)
  })

  test(`the scenario sheet for four teams is one full page on ${paper}`, async ({ app }) => {
    const club = clubOf([15, 12, 10, 7])
    club.begin()
    await openPlayed(app, club.journal)
    const file = await app.savePdf({ parts: ['Scenario sheet'], paper })
    expect(pdfText(file)).toContain(LONG_NAME.slice(0, 19))
    expect(pdfPages(file)).toHaveLength(1)
    expectFullPages(file)
  })
}

test('a team too long for one page begins under its heading', async ({ app }) => {
  await openPlayed(app, clubOf([21]).journal)
  const file = await app.savePdf({ parts: ['Team rosters'], paper: 'A4' })
  expect(pdfPages(file)).toHaveLength(2)
  expectFullPages(file)
})

test('a team that is not in play prints as it is now', async ({ app }) => {
  test.slow()
  const club = clubOf([11, 10, 7])
  const seats = club.teams.slice(1).map(({ id }, zone) => ({ teamId: id, zone, survival: null }))
  club.start({ scenario: SCENARIOS[0].id, layout: null, seats })
  await openPlayed(app, club.journal)
  await slay(app, 'Gang of 7', 2)

  await app.go('Teams')
  await tap(app, /^The Most Worshipful/)
  await pick(app, 'Team actions', 'Print its roster and cards')
  await expect(app.page.getByLabel('Sheets for').locator(':checked')).toHaveText(LONG_NAME)
  const alone = pdfText(await saveFromDialog(app, 'alone.pdf'))
  expect(alone.match(/Slain by _/g)).toHaveLength(11)
  await tap(app, 'Close')

  await app.go('Play')
  expect(pdfText(await app.savePdf({ parts: ['Team rosters'] }))).toContain('Slain by zombies')
  await tap(app, 'Count up')
  await tap(app, 'Finish the game')
  const after = pdfText(await app.savePdf({ parts: PARTS.slice(0, 2) }))
  expect(after.match(/Slain by _/g)).toHaveLength(28)
  expect(after).not.toMatch(/so far|Last Stand/)
})

test('blank sheets have no names', async ({ app }) => {
  await app.openDemo('Project Z')
  const file = await app.savePdf({ parts: PARTS, blank: true })
  const text = pdfText(file)
  expect(text).toContain('Player and faction')
  expect(text).toContain('Title, faction and miniatures')
  expect(text).not.toMatch(/Rust Saints|Deacon|Road Captain/)
  expect(pdfInk(file).map(({ margin }) => margin >= 10)).toEqual([true, true, true])
})
