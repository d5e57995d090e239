import { expect, openPlayed, test } from '../support/phone'
import { clubOf } from './crowd'
import { step } from './table'

test('the wizard keeps its buttons on one row beside long names, and tells twin cards apart', async ({
  app,
}) => {
  await openPlayed(app, clubOf([13, 10]).journal)
  await app.go('Play')
  const topOf = async (name: string) =>
    (await app.page.getByRole('button', { name, exact: true }).boundingBox()).y

  await step(app, 'Teams')
  await expect(app.page.getByRole('checkbox', { name: /^Road Crew/ }).last()).toHaveAccessibleName(
    'Road Crew (#12, #13)',
  )
  expect(await topOf('Next: Sides')).toBe(await topOf('Back'))
  await step(app, 'Table')
  expect(await topOf('Start the game')).toBe(await topOf('Back'))
})

test('a paired table waits for a player who has no team, and names its round', async ({ app }) => {
  const club = clubOf([10])
  const [ann] = club.campaign().players
  const [, cy] = ['Bo', 'Cy'].map(club.addPlayer)
  const fixture = { id: 'table', title: '', scenarioId: null, playerIds: [ann.id, cy] }
  club.run({ type: 'plan', planned: [fixture] })
  await openPlayed(app, club.journal)
  const { page } = app
  await app.go('Play')
  const start = page.getByRole('button', { name: 'Start the game' })
  await expect(page.getByText('Counts in Round 1')).toBeVisible()
  await expect(page.getByText('Cy has no team yet.').first()).toBeVisible()
  await expect(start).toBeDisabled()

  await page.getByRole('button', { name: 'Ready-made team for Cy' }).click()
  await page.getByRole('menuitem').first().click()
  await expect(page.getByRole('checkbox', { name: /\(Cy\)/ })).toBeChecked()
  await start.click()
  await expect(start).toBeHidden()
  expect(Object.values(app.exported().matches)).toMatchObject([{ state: { sides: [{}, {}] } }])
  expect(app.exported().plan).toEqual([])
})
