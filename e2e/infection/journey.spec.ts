import { expect, test } from '../support/app'
import { expectNoScrolling } from '../support/screen'
import { seatAt } from './table'

test('a two-stage journey, with an ambush, a Special, a death and a Revelation @tour', async ({
  app,
}) => {
  test.slow()
  const { tap, dice, menu, choose, sees, card, dialog, now, makeGroup, accessible } = seatAt(app)
  await makeGroup(['Ada', 'Bo'])
  await tap('Set up a journey')
  await accessible()
  await tap('Next: Route')
  await tap('Add a Safe House')
  await app.page.getByLabel('To the Safe House').fill('The depot')
  await menu('Special Infected', /Courier/)
  await menu('Big Equipment', /Funnel/)
  await accessible()
  await tap('Set out')

  await sees('On the way to The depot')
  await dice(9)
  await tap('A companion tries to avert it')
  await accessible()
  await dice(8)
  await sees('A Fight starts')
  await tap('Fight, with 2 tokens')
  await expect(app.page.getByRole('region', { name: 'Infected' })).toContainText('2 tokens')
  await app.undo()
  await tap('Choose other forces')
  await dialog().getByRole('spinbutton').fill('2')
  await dialog().getByRole('checkbox', { name: 'Courier' }).check()
  await accessible()
  await tap('Start the Fight')
  await accessible()
  await dice(9, 9, 2)
  await expect(now()).toContainText('The Infected ambush')
  await accessible()
  await tap(/^Near/)
  await expect(card('Ada')).toContainText('Bruised')

  await now().getByLabel('Courier’s target').selectOption('Ada')
  await now().getByLabel('Bo’s target').selectOption('Horde')
  await dice(9, 4, 3, 2)
  await sees('Bo’s go')
  await choose('To Far')
  await dice(6)
  await expect(card('Ada')).toContainText('Crippled')
  await expect(app.page.getByRole('region', { name: 'Far' })).toContainText('Bo')

  await app.restart({ kill: true })
  await sees('Round 2')
  await dice(9, 9, 3, 9)
  await expect(now()).toContainText('Ada is about to die')
  await accessible()
  await tap('Let it land')
  await tap('Revelation')
  await dialog().getByLabel('The secret').fill('I left the gate open')
  await choose('Lose Pistol')
  await accessible()
  await tap('Tell it and leave')

  await tap('Bring someone in')
  await dialog().getByLabel('Name').fill('Cy')
  await tap('Save')
  await expect(card('Bo')).toContainText('Hurt')
  await tap('Reach The depot')
  await expect(card('Bo')).toContainText('Bruised')
  await tap('Set out for Rescue point')
  await tap('Reach Rescue point')
  await sees('Rescued')
  await expect(now()).toContainText('I left the gate open')
  await expect(now().getByRole('row', { name: /Ada/ })).toContainText('Died: The Horde')
  await expectNoScrolling(app.page)
  await accessible()
  await tap('Finish the journey')

  const [match] = Object.values(app.exported().matches)
  expect(match.result.sides).toMatchObject([
    { label: 'Cy (Ada died)', score: 0, verdict: 'win' },
    { label: 'Bo', score: 6, verdict: 'win' },
  ])
})

test('a plain Round for four takes 10 taps with real dice and 6 with the app’s', async ({
  app,
}) => {
  const seat = seatAt(app)
  const { tap, dice, sees } = seat
  await seat.makeGroup(['Ada', 'Bo', 'Cy', 'Di'])
  await tap('Set up a journey')
  await tap('Set out')
  await tap('Fight now')
  await seat.dialog().getByRole('spinbutton').fill('12')
  await tap('Start the Fight')
  await dice(4, 9, 9, 9, 9)
  await tap(/^Near/)

  // The slowest plain Round: everyone succeeds, and so does the Horde, which could cancel.
  seat.taps = 0
  await dice(5, 4, 2, 1, 3)
  await dice(6, 6)
  await tap('Attack')
  await dice(6, 6)
  await sees('Round 2')
  expect(seat.taps).toBe(10)

  // The app rolls off its own ties, so they cost no tap.
  seat.taps = 0
  await seat.loadDice([3, 3, 3, 3, 3, 1, 10, 1, 1, 1])
  await tap('Roll for all')
  for (let go = 0; go < 5; go++) await tap(/^Attack( and roll d6)?$/)
  await sees('Round 3')
  expect(seat.taps).toBe(6)
  await expect(app.page.getByRole('region', { name: 'Infected' })).toContainText('4 tokens')
  await expectNoScrolling(app.page)
})

test('a Fight by keyboard alone, in which a +1 lasts for one go', async ({ app }) => {
  const { tap, press, sees, card, makeGroup, accessible } = seatAt(app)
  await makeGroup(['Ada', 'Bo'])
  await tap('Set up a journey')
  await tap('Set out')
  await sees('On the way to Rescue point')
  await press('n', 'f', 'Enter')
  await sees('Test for Advantage')
  await press('4', '0', '9', '2')
  await sees('Round 1')
  await press('d', '4', '9', '0')
  await sees('Ada’s go')
  await accessible()
  await press('3')
  await accessible()
  await press('1')
  await expect(card('Bo')).toContainText('+1 FA')
  await press('9', '6', '0')
  await sees('Bo’s go')
  await press('ArrowLeft', 's')
  await expect(app.page.getByRole('region', { name: 'Close' })).toContainText('Bo')
  await expect(card('Bo')).not.toContainText('+1 FA')
  await press('9', '6', '0')
  await sees('Round 4')
})
