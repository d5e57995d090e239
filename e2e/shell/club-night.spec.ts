import { adrenaline } from '../../shared/games/adrenaline/game'
import { projectZ } from '../../shared/games/project-z/game'
import { cli, expect, test } from '../support/app'
import { expectAccessible } from '../support/screen'
import { addPlayer, choose, merge, saveResult, standingsRows, trail, typeScores } from './overview'

const NAMES = [
  'Ann',
  'Bo',
  'Cy',
  'Dee',
  'Eli',
  'Fay',
  'Gus',
  'Hana',
  'Ivo',
  'Jo',
  'Kit',
  'Wilhelmina Featherstonehaugh',
]

/** An organiser at the Overview. The earlier a name is in `NAMES`, the better that player scores. */
function deskOf(app, game) {
  const { page } = app
  const click = (name) => page.getByRole('button', { name, exact: true }).click()
  const open = page.locator('[data-planned]')
  async function setLength(unit, count) {
    await click('Campaign')
    await page.getByRole('menuitem', { name: 'Length' }).click()
    await page.getByRole('radio', { name: `A number of ${unit}` }).check()
    await page.getByRole('spinbutton').fill(String(count))
    await page.getByRole('spinbutton').blur()
    await click('Save')
  }
  async function seat(button, changes = async () => {}) {
    await click(button)
    await changes()
    await click('Use these tables')
    await expect(page.getByRole('dialog')).toBeHidden()
  }
  async function enter(stop) {
    const text = await stop.locator('b').innerText()
    const names = NAMES.filter((name) => text.split(/, | and /).includes(name))
    await choose(app, stop, 'Enter its result')
    await typeScores(
      app,
      game,
      Object.fromEntries(names.map((name) => [name, 20 - NAMES.indexOf(name)])),
    )
    await saveResult(app)
  }
  async function enterAll(stops = open) {
    while (await stops.count()) await enter(stops.first())
  }
  const table = () => JSON.parse(cli('export', app.campaignFiles()[0]).stdout).standings
  return { page, click, open, setLength, seat, enter, enterAll, table }
}

test('a Project Z league of seven reaches its champion through a club’s mishaps', async ({
  app,
}) => {
  await app.newCampaign(
    projectZ.name,
    'League',
    NAMES.slice(0, 7)
      .map((name, at) => `${at + 1}. ${name}`)
      .join('\n'),
  )
  const { page, click, open, setLength, seat, enter, enterAll, table } = deskOf(app, projectZ)
  const PAIR = 'Pair the next round'
  await setLength('rounds', 3)
  await seat(PAIR, async () => {
    await expectAccessible(page)
  })
  await expect(open).toHaveCount(3)
  await expect(page.getByText('Ann has a bye')).toBeVisible()

  // One game of round 1 is put off, and a player joins late.
  for (const index of [0, 0]) await enter(open.nth(index))
  await expect(trail(page)).toContainText(/Won: \w+ \(\d+\)\. Lost: \w+/)
  await expect(page.getByText('Ranked by league points')).toBeVisible()
  await addPlayer(app, 'Hana')
  await seat(PAIR, () => expect(page.getByRole('group', { name: /^Table/ })).toHaveCount(4))
  await enterAll(open.filter({ hasText: 'Round 2' }))
  await expect(open).toHaveText([/Put off · Round 1/])

  // The newcomer is entered again under another name, and the first entry, which has played, is merged into that.
  await addPlayer(app, 'Ivo')
  await merge(app, 'Hana', 'Ivo')

  // In the last round Gus drops out after the pairing.
  await seat(PAIR)
  await page.getByRole('radio', { name: 'Players' }).check()
  await page.getByRole('switch').nth(6).uncheck()
  await page.getByRole('radio', { name: 'Standings' }).check()
  await open
    .filter({ hasText: 'Round 3' })
    .getByRole('button', { name: /^Walkover to/ })
    .click()
  await expect(page.getByText(/^\s*Walkover to .* · Round 3/)).toBeVisible()
  await enterAll(open.filter({ hasText: 'Round 3' }))
  await expect(page.getByRole('button', { name: 'End the campaign' })).toBeHidden()
  await click('Campaign')
  await page.getByRole('menuitem', { name: 'End it here' }).click()
  await expect(page.getByRole('list', { name: 'Still open' })).toContainText('has not been played')
  await page.keyboard.press('Escape')
  await enterAll()

  await click('Bonus or penalty')
  await page.getByLabel('Reason').fill('Best painted')
  await click('Give it')
  await expect(standingsRows(page).nth(1)).toContainText(/Ann.*10\s*$/)
  await expect(page.getByText('1 bye · +1: Best painted')).toBeVisible()
  await expectAccessible(page)
  await page.getByRole('radio', { name: 'Head to head' }).check()
  await expect(page.getByRole('row', { name: /^Ann/ })).toContainText(/won 1\s*won 1/)
  await click('End the campaign')
  await expect(page.getByRole('region', { name: 'Champion' })).toContainText('Ann')
  // Ten games, a bye and a walkover are worth 3 each, and the bonus 1.
  expect(table().reduce((sum, { points }) => sum + points, 0)).toBe(37)
  expect(table().find(({ name }) => name === 'Ivo').played).toBeGreaterThan(0)
  expect(app.exported().rounds.map(({ playerIds }) => playerIds.length)).toEqual([7, 8, 8])
})

test('an Adrenaline club of twelve plays five nights of several tables', async ({ app }) => {
  await app.newCampaign(adrenaline.name, 'Club', NAMES.join('\t'))
  const { page, click, open, setLength, seat, enterAll, table } = deskOf(app, adrenaline)
  await setLength('nights', 5)
  for (const night of [1, 2, 3, 4, 5]) {
    await page.clock.setFixedTime(new Date(2026, 2, 7 * night, 20))
    await expect(page.getByRole('button', { name: 'End the campaign' })).toBeHidden()
    await seat('Seat tonight’s tables', async () => {
      await expect(page.getByRole('dialog')).toContainText(`Night ${night}: who came?`)
      if (night === 2) await page.getByRole('checkbox', { name: 'Jo' }).uncheck()
      if (night === 3) await expect(page.getByRole('checkbox', { name: 'Jo' })).not.toBeChecked()
      if (night === 4) await click('Increase Tables')
    })
    await expect(open).toHaveCount(night === 4 ? 3 : 2)
    // The last table of each night finishes after midnight.
    await page.clock.setFixedTime(new Date(2026, 2, 7 * night + 1, 1))
    await enterAll()
    await expect(page.getByText(`played · Night ${night} of 5`)).toBeVisible()
  }
  // Jo came only on the first night, and is entered again as Joanna.
  await addPlayer(app, 'Joanna')
  await merge(app, 'Jo', 'Joanna')
  await page.getByRole('radio', { name: 'By night' }).check()
  await expect(page.getByRole('columnheader')).toHaveText([
    'Player',
    'Points',
    ...[5, 4, 3, 2, 1].map((night) => `Night ${night}`),
  ])
  await click('End the campaign')
  await expect(page.getByRole('region', { name: 'Champion' })).toContainText('Ann')
  expect(table()[0]).toMatchObject({ name: 'Ann', points: 25, played: 5 })
  expect(table().filter(({ name }) => name.startsWith('Jo'))).toMatchObject([
    { name: 'Joanna', played: 1 },
  ])
})
