import fs from 'node:fs'
import path from 'node:path'
import { startNext } from '@shared/games/adrenaline/tools/random-play'
import { expect, test } from '../support/app'
import { openPlayed } from '../support/phone'
import { expectNoScrolling } from '../support/screen'
import { arena, PLAYERS, step, typeIn } from './arena'
import { clubOfTwelve } from './league'

test('the line-up shows six characters with their records, on one screen', async ({ app }) => {
  await openPlayed(app, clubOfTwelve({ boards: 0, played: 2 }).journal)
  await app.go('Line-up')
  const echo = app.page.getByRole('group', { name: 'Echo' })
  await expect(echo).toContainText(/Matches\s*2.*Played most by.*Use your cards/s)
  await expectNoScrolling(app.page)
})

test('a card that is typed in during set-up leaves Undo working, and travels with the league', async ({
  app,
}) => {
  const game = arena(app)
  await app.newCampaign('Adrenaline', 'League', PLAYERS)
  await app.go('Play')
  await step(app, 'Characters')
  await typeIn(app, 'Echo', 'ability')
  await app.page.getByRole('dialog').getByLabel('Name').fill('Feedback')
  await game.button('Save').click()
  await game.button(/^Pick Echo/).click()
  await expect(game.button('Clear the whole set-up')).toBeVisible()
  await game.button('Start the match').click()
  await game.expectTurn('Echo')
  await app.undo()
  expect(app.exported().matches).toEqual({})
  await expect(app.page.getByRole('heading', { level: 1 })).not.toHaveText('Match 1')

  // Another laptop has the file, and nothing else.
  const file = path.join(app.scratch, 'Copy.safehouse')
  fs.copyFileSync(app.campaignFiles()[0], file)
  await app.quit()
  for (const folder of [app.folder, app.profile]) fs.rmSync(folder, { recursive: true })
  await app.launch(file)
  await app.go('Line-up')
  await expect(app.page.getByRole('group', { name: 'Echo' })).toContainText('Feedback')
})

test('a board says where its killshot is, however far the rush tile has moved', async ({ app }) => {
  const table = clubOfTwelve({ boards: 0, played: 0 })
  startNext(table, { dlc: true, skulls: 5, ending: 'frenzy', tracking: 'hits' })
  for (let rush = 0; rush < 3; rush++) table.play({ type: 'rush', purpose: 'weapon' })
  await openPlayed(app, table.journal)
  await expect(app.page.getByText('kill at 8')).toBeVisible()
})
