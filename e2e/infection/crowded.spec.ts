import type { Locator } from '@playwright/test'
import { directed } from '@shared/games/infection/testing/directed'
import { expect, openPlayed, test } from '../support/phone'
import { givePhoto } from '../support/photos'
import { expectNoScrolling } from '../support/screen'
import { seatAt } from './table'

const DOCTOR = 'Dr. Małgorzata Wiśniewska-Featherstone'
const PIANIST = 'Святослав Рихтер'

/** No ellipsis, clamp or edge hides a part of this text. */
async function expectWhole(text: Locator) {
  const isCut = (element: Element) =>
    element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight + 2
  await expect.poll(() => text.evaluate(isCut)).toBe(false)
  await expect(text).toBeInViewport({ ratio: 0.99 })
}

test('a full name is read whole beside a photo, and the dice stay put on the road', async ({
  app,
}) => {
  const { tap, dice, now, card, makeGroup } = seatAt(app)
  await makeGroup([PIANIST, 'Bo'])
  await givePhoto(app.page.getByRole('button', { name: `Photo of ${PIANIST}` }))
  await expectWhole(app.page.getByRole('heading', { name: PIANIST }))
  await tap('Set up a journey')
  await tap('Route')
  await app.page.getByLabel('To the Rescue point').fill('Multi-storey Car Park')
  await tap('Set out')
  await expectWhole(card(PIANIST).getByText(PIANIST, { exact: true }))
  await expectWhole(now().getByText(PIANIST, { exact: true }))

  const nine = now().getByRole('button', { name: '9', exact: true })
  const before = await nine.boundingBox()
  await dice(9)
  await expect(now()).toContainText('A companion tries to avert it')
  expect(await nine.boundingBox()).toEqual(before)

  const display = await app.openDisplay()
  await expectWhole(display.getByRole('heading', { name: 'On the way to Multi-storey Car Park' }))
})

test('a hit that would kill two of five is all in view, on the display too', async ({ app }) => {
  test.slow()
  const { tap, dice, card, choose, makeGroup } = seatAt(app)
  await makeGroup([DOCTOR, PIANIST, 'Cy', 'Di', 'Ed'])
  await tap('Set up a journey')
  await tap('Set out')
  for (const name of [DOCTOR, PIANIST]) {
    await card(name).click()
    await choose('Crippled')
    await tap('Done')
  }
  await tap('Fight now')
  await tap('Start the Fight')
  await dice(9, 9, 9, 9, 9, 9)
  await dice(9, 9, 9, 9, 9, 2)
  await expectNoScrolling(app.page)
  const display = await app.openDisplay()
  await expectWhole(display.getByText(`This would kill ${DOCTOR} and ${PIANIST}.`))
})

test('a concept is read whole on a narrow card', async ({ app }) => {
  const concept = 'Security guard with nothing left to guard'
  await openPlayed(app, directed({ sheets: { a: { concept } } }).journal)
  await expectWhole(app.page.getByText(concept))
  await expectWhole((await app.openDisplay()).getByText(concept))
})
