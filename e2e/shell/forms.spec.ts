import { startMatch } from '../adrenaline/arena'
import { seatAt } from '../infection/table'
import { SURVIVORS, tap, withTeams } from '../project-z/table'
import type { App } from '../support/app'
import { expect, test, type Phone } from '../support/phone'
import { expectPhotos, givePhoto } from '../support/photos'

// Each form is open on the laptop, or left as a draft, while the same thing changes elsewhere.

async function write(phone: Phone, noun: 'Goal' | 'secret', text: string) {
  const add = phone.button(`Write a ${noun}`)
  if (await add.isHidden()) await phone.page.getByText('Your Goals and secrets').click()
  await add.click()
  await phone.page.getByLabel(`Your ${noun}`, { exact: true }).fill(text)
  await phone.tap('Save')
}

const savedSurvivor = (app: App) => Object.values(app.exported().roster.survivors)[0]

test('saving a Survivor’s sheet keeps what their player wrote meanwhile', async ({
  app,
  table,
}) => {
  const { tap, dialog, makeGroup } = seatAt(app)
  await makeGroup(['Ada'])
  const [phone] = await table.seat('Ada’s player')
  await tap(/^Edit/)
  await dialog().getByLabel('Concept').fill('A night nurse')
  await write(phone, 'Goal', 'Find my dog')
  await write(phone, 'secret', 'I left the gate open')
  await tap('Save')
  expect(savedSurvivor(app)).toMatchObject({
    concept: 'A night nurse',
    goals: [{ text: 'Find my dog' }],
    secrets: [{ text: 'I left the gate open' }],
  })
})

test('on a journey, a sheet’s kept draft is merged with what its player writes', async ({
  app,
  table,
}) => {
  const { tap, card, dialog, makeGroup } = seatAt(app)
  async function editSheet() {
    await card('Ada').click()
    await tap('Edit sheet')
  }
  await makeGroup(['Ada'])
  await tap('Set up a journey')
  await tap('Set out')
  const [phone] = await table.seat('Ada’s player')
  await editSheet()
  await dialog().getByRole('checkbox', { name: 'Painkillers' }).check()
  await tap(/^Uncover Goals/, dialog())
  await tap('Add a Goal')
  await app.page.keyboard.type('Reach the coast')
  await app.press('Escape')
  await write(phone, 'Goal', 'Find my dog')
  await editSheet()
  await write(phone, 'secret', 'I left the gate open')
  await tap('Save')
  await expect(app.page.getByRole('dialog')).toBeHidden()
  expect(Object.values(app.exported().matches)[0].state.survivors[0].painkillers).toBe(true)
  expect(savedSurvivor(app)).toMatchObject({
    goals: [{ text: 'Find my dog' }, { text: 'Reach the coast' }],
    secrets: [{ text: 'I left the gate open' }],
  })
})

test('editing a Project Z team and its card keeps a photo from its player’s phone', async ({
  app,
  table,
}) => {
  const { page } = app
  await withTeams(app, [SURVIVORS])
  const [ann] = await table.seat('Ann')
  await tap(app, 'Edit team')
  await page.getByLabel('Team notes').fill('Needs basing')
  await app.press('Escape')
  await tap(app, /^Crossing Guard/)
  await tap(app, 'Edit the card')
  await page.getByRole('dialog').getByLabel('Title').fill('Old Tom')
  await ann.tap(/^#1 /)
  await givePhoto(ann.button('Its photo').first())
  await tap(app, 'Save')
  await tap(app, 'Close', page.getByRole('dialog', { name: 'Old Tom' }))
  await expectPhotos(page.getByRole('button', { name: /^Edit #1 / }), 1)
  await tap(app, 'Edit team')
  await expect(page.getByLabel('Team notes')).toHaveValue('Needs basing')
})

test('correcting an Adrenaline board keeps a hit from a phone', async ({ app, table }) => {
  const { button, board } = await startMatch(app, { players: 3 })
  const [ann] = await table.seat('Ann')
  await button('More for Sprog').click()
  await app.page.getByRole('menuitem', { name: 'Correct this board' }).click()
  await button('Add Banshee’s token').click()
  await ann.tap('Damage by hand', /^Sprog/, '2 damage')
  await button('Save the correction').click()
  await expect(app.page.getByRole('dialog')).toBeHidden()
  await expect(board('Sprog')).toHaveAccessibleDescription(/3 damage/)
  const [match] = Object.values(app.exported().matches)
  expect(match.state.table.boards[1].damage).toEqual([2, 0, 0])
})

test('editing a match’s older copy of a card keeps what the collection has since', async ({
  app,
}) => {
  const { page } = app
  const { button } = await startMatch(app)
  const field = (label: string) => page.getByRole('dialog').getByLabel(label, { exact: true })
  async function showCards() {
    await button('More for Sprog').click()
    await page.getByRole('menuitem', { name: /^Character/ }).click()
  }
  await showCards()
  await button('Edit Venom').click()
  await field('Name').fill('Venom')
  await field('Text').fill('First wording')
  await tap(app, 'Save')
  await tap(app, 'Edit Venom')
  await field('Name').fill('Poison')
  await app.press('Escape', 'Escape')

  await app.go('Collection')
  await tap(app, /^Abilities/)
  await tap(app, 'Edit Venom')
  await field('Text').fill('Second wording')
  await tap(app, 'Save')

  await app.go('Play')
  await showCards()
  await tap(app, 'Edit Venom')
  await expect(field('Name')).toHaveValue('Poison')
  await tap(app, 'Save')
  await app.press('Escape')
  await app.go('Collection')
  await tap(app, /^Abilities/)
  await tap(app, 'Edit Poison')
  await expect(field('Text')).toHaveValue('Second wording')
})
