import { expect, test } from '../support/phone'
import { seatAt } from './table'

test('two Survivors write, roll, fight and tell by phone, to the Rescue point @tour', async ({
  app,
  table,
}) => {
  const seat = seatAt(app)
  await seat.makeGroup(['Ada', 'Bo'])
  const [ada, bo] = await table.seat('Ada’s player', 'Bo’s player')
  await bo.page.getByText('Your Goals and secrets').click()
  await bo.tap('Write a secret')
  await bo.page.getByLabel('Your secret').fill('I left the <b>gate</b> open')
  await bo.page.reload()
  await bo.page.getByText('Your Goals and secrets').click()
  await bo.looksRight('infection-writing')
  await bo.tap('Save')
  await expect(bo.button('Change secret 1')).toBeVisible()

  await seat.tap('Set up a journey')
  await seat.tap('Set out')
  await ada.says('On the way to Rescue point')
  await ada.looksRight('infection-road')
  await seat.tap('Fight now')
  await seat.dialog().getByRole('spinbutton').fill('2')
  await seat.tap('Start the Fight')

  // The laptop asks first for the one die that no phone will send, and keeps it while they come.
  await ada.says('Roll for Advantage')
  await expect(seat.now()).toContainText('Waiting for Ada and Bo')
  await seat.dice(3)
  await ada.tap('4')
  await expect(seat.now()).toContainText('Waiting for Bo')
  await ada.says('Waiting for the other dice')
  await bo.tap('No roll')
  await seat.tap(/^Near/)

  await ada.says('Declare and roll')
  await ada.looksRight('infection-roll')
  await bo.page.getByRole('radio', { name: /^NFA/ }).check()
  await Promise.all([ada.tap('5'), bo.tap('2')])
  await expect(seat.now().getByRole('button', { name: 'Bo’s die: 2' })).toBeVisible()
  await seat.dice(9)
  await ada.says('Your go')
  await bo.says('Ada’s go')
  await ada.looksRight('infection-attack')
  await ada.tap('6')
  await bo.says('Your go')
  await bo.looksRight('infection-other')
  await bo.tap(/^Give \+1/, 'Ada +1 FA')
  await expect(seat.card('Ada')).toContainText('+1 FA')

  await expect(ada.page.locator('body')).not.toContainText('gate')
  await bo.page.getByText('Tell a secret').click()
  await bo.page.getByRole('radio', { name: /^Lose/ }).check()
  await bo.looksRight('infection-telling')
  await bo.tap('Tell it and leave')
  await expect(ada.page.getByText('“I left the <b>gate</b> open”')).toBeVisible()
  await ada.tap('6')
  await seat.dice(10)
  await ada.tap('2')

  await seat.tap('Reach Rescue point')
  await bo.says('Rescued')
  await seat.tap('Finish the journey')
  await expect(ada.page.getByRole('row', { name: /Bo/ })).toContainText('Rescued')
  await ada.looksRight('infection-between')
  expect(Object.values(app.exported().matches)[0].result.sides).toMatchObject([
    { label: 'Ada', score: 8, verdict: 'win' },
    { label: 'Bo', score: 0, verdict: 'win' },
  ])
})
