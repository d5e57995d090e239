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
  expect(await topOf('Next: Initiative')).toBe(await topOf('Back'))
  await step(app, 'Checklist')
  expect(await topOf('Start the game')).toBe(await topOf('Back'))
})
