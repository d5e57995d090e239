import { journey } from '@shared/games/infection/testing/journey'
import { expect, openPlayed, test } from '../support/phone'
import { seatAt } from './table'

test('a Revelation tells what was typed, even after another Survivor is picked', async ({
  app,
}) => {
  await openPlayed(app, journey().fight().journal)
  const { tap, choose, dialog } = seatAt(app)
  const display = (await app.openDisplay()).getByRole('main')
  const another = () => dialog().getByRole('radio', { name: 'Another' })
  await tap('Revelation')
  await expect(another()).toBeChecked()
  await dialog().getByLabel('The secret, if').fill('I left the gate open')
  await choose('Written secret 1')
  await choose('B')
  await expect(another()).toBeChecked()
  await expect(dialog().getByLabel('The secret, if')).toHaveValue('I left the gate open')
  await tap('Tell it and leave')
  await expect(display).toContainText('I left the gate open')
  await expect(display).not.toContainText('ZEBRA')
})

test('a stranger’s twist, a new Special and an idea stay off the display and the top bar', async ({
  app,
}) => {
  await openPlayed(app, journey().journal)
  const { tap, menu, card, dialog, press } = seatAt(app)
  const display = (await app.openDisplay()).getByRole('main')
  const topBar = app.page.getByRole('banner')
  async function expectLabel(text: string) {
    await expect(topBar).toContainText(text)
    expect(await topBar.innerHTML()).not.toContain('ZEBRA')
  }

  await tap('Stranger')
  await dialog().getByRole('textbox').fill('Col: a bouncer who was bitten by a ZEBRA')
  await tap('Add your own to the table')
  await dialog().getByLabel('Idea', { exact: true }).fill('Pat: keeps a ZEBRA in the shed')
  await tap(/^Save/, dialog())
  await expectLabel('Added one of your Ideas')
  await tap('They join the group')
  await tap('Uncover Goals, secrets and notes')
  const notes = dialog().getByLabel('Notes', { exact: true })
  await expect(notes).toHaveValue('A bouncer who was bitten by a ZEBRA')
  await expect(notes).toHaveAccessibleDescription(/player sees these/)
  await tap('Save')
  await expect(display).toContainText('Col')
  await expect(display).not.toContainText('ZEBRA')
  await expect(card('Col')).not.toContainText('ZEBRA')

  await press('l')
  await menu('Special Infected', 'Make your own…')
  await dialog().getByLabel('Name').fill('ZEBRA')
  await tap(/^Save/, dialog())
  await expectLabel('Added one of your Special Infected')
  await tap('Done')
  await expectLabel('The plan for stage 1 is changed')
})

test('a report’s notes say that everyone reads them', async ({ app }) => {
  const table = journey()
  table.play({ type: 'end-journey' })
  table.finish()
  await openPlayed(app, table.journal)
  await app.go('Chronicle')
  await app.page.getByRole('main').getByText('Journey 1').first().click()
  await expect(app.page.getByLabel('Notes', { exact: true })).toHaveAccessibleDescription(
    /Everyone can read these.*booklet/,
  )
})
