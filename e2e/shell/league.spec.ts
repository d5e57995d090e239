import { GAMES } from '@shared/games/list'
import { expect, test } from '../support/app'
import { pdfPages } from '../support/pdf'
import { expectAccessible, expectUsableWhenSmall } from '../support/screen'
import { addPlayer, choose, merge, saveResult, standingsRows, trail, typeScores } from './overview'

const game = GAMES.find(({ seats, isCooperative }) => !seats.paired && !isCooperative)
const CLUB = ['Ann', 'Bo', 'Cy', 'Dee', 'Eli', 'Fay', 'Gus', 'Hana']

test('a league of eight, five a night, is played to its champion and a next season', async ({
  app,
}) => {
  const { page } = app
  const click = (name) => page.getByRole('button', { name, exact: true }).click()
  const night = (name) => trail(page).getByRole('listitem').filter({ hasText: name })
  /** The first rows of the table, each as its name and its points. */
  const leaders = (...rows) =>
    expect
      .poll(async () =>
        (await standingsRows(page).allInnerTexts())
          .slice(1, rows.length + 1)
          .map((row) => row.replace(/^\d+\s+(\S+).*\s(\d+)$/s, '$1 $2')),
      )
      .toEqual(rows)
  async function enter(name, scores, more = async () => {}) {
    await click('Enter a result')
    await page.getByLabel('Name', { exact: true }).fill(name)
    await typeScores(app, game, scores)
    await more()
    await saveResult(app)
  }

  await app.newCampaign(game.name, 'Tuesday', CLUB.join(', '))
  await click('Campaign')
  await page.getByRole('menuitem', { name: 'Length' }).click()
  await page.getByRole('radio', { name: 'A number of matches' }).check()
  await page.getByRole('spinbutton', { name: 'Matches' }).fill('3')
  await click('Save')

  // Places earn 5, 3, 2, 1 and 0.
  await enter('First night', { Ann: 40, Bo: 30, Cy: 30, Dee: 20, Eli: 10 }, async () => {
    const cy = page.getByRole('group', { name: 'Cy', exact: true })
    await cy.getByRole('button', { name: 'Wins the tie' }).click()
    await cy.getByLabel(game.words.side).selectOption({ index: 1 })
    await page.getByLabel('Date').fill('2020-01-07')
  })
  await leaders('Ann 5', 'Cy 3', 'Bo 2', 'Dee 1')
  await enter('Wrong night', { Hana: 50, Gus: 4, Fay: 3, Eli: 2, Dee: 1 })
  await leaders('Hana 5', 'Ann 5')

  await choose(app, night('First night'), 'Correct the result')
  await typeScores(app, game, { Eli: 25 })
  await expect(page.getByRole('status', { name: 'What will change' })).toContainText(
    'Eli goes from 1 to 2 points',
  )
  await saveResult(app)
  await choose(app, night('Wrong night'), 'Strike out')
  await expect(page.getByRole('dialog')).toContainText('Hana goes from 5 to 0 points')
  await expectAccessible(page)
  await click('Strike out')
  await leaders('Ann 5', 'Cy 3', 'Bo 2', 'Eli 1')

  // Cy is entered a second time, under another name.
  await addPlayer(app, 'Cyrus')
  await enter('Second night', { Cyrus: 44, Fay: 33, Gus: 22, Hana: 11, Ann: 9 })
  await expect(page.getByText('2 matches played · Match 3 of 3')).toBeVisible()
  await enter('Last night', { Bo: 41, Cy: 35, Ann: 31, Gus: 12, Dee: 8 })
  await leaders('Ann 7', 'Bo 7', 'Cy 6', 'Cyrus 5')
  await merge(app, 'Cyrus', 'Cy')
  await leaders('Cy 11', 'Ann 7', 'Bo 7')

  await click('End the campaign')
  await expect(page.getByRole('region', { name: 'Champion' })).toContainText(
    /11 points from 3 matches.*Cy\s*wins it/s,
  )
  await expectAccessible(page)
  await expectUsableWhenSmall(app)
  expect(pdfPages(await app.savePdf({ parts: ['Poster'] }))).toEqual([
    expect.stringMatching(/C ?H ?A ?M ?P ?I ?O ?N Cy .*Hana/i),
  ])

  await app.go('Home')
  await page.getByRole('button', { name: /^Tuesday .*won by Cy/ }).click()
  await app.go('Overview')
  await page.getByRole('radio', { name: 'Players' }).check()
  await page.getByRole('switch').first().uncheck()
  await page.getByRole('button', { name: 'See how it ended' }).click()
  await click('Next season')
  await expect(page.getByRole('dialog')).toContainText(game.words.nextSeason)
  await click('Start the season')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Tuesday 2')
  await expect(page.getByText('0 matches played · Match 1 of 3')).toBeVisible()
  await expect(standingsRows(page)).toHaveCount(CLUB.length + 1)
  await expect(standingsRows(page).last()).toContainText(/^\s*–\s*Ann \(dropped out\)/)
})
