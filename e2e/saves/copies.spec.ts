import fs from 'node:fs'
import path from 'node:path'
import { PAIRED, resultOf } from '@shared/campaign/testing/club'
import { firstLaptop, textOf } from '@shared/campaign/testing/forks'
import { cli } from '../support/app'
import { expect, openPlayed, test } from '../support/phone'
import { expectAccessible } from '../support/screen'

/** Each laptop has added Sam, and has one result. */
function twoLaptops() {
  const base = firstLaptop(PAIRED)
  const ids = ['Ann', 'Bo'].map(base.addPlayer)
  return [2, 3].map((seed, side) => {
    const one = base.fork(seed, 1 + 7 * side)
    const result = resultOf([one.addPlayer('Sam'), ids[side]], [5, 1])
    one.run({ type: 'record', matchId: one.newId(), title: 'On paper', result, planId: null })
    return one.journal
  })
}

const tableOf = (file) =>
  JSON.parse(cli('export', file).stdout).standings.map(({ name, points }) => `${name} ${points}`)
const JOINED = ['Sam 6', 'Ann 0', 'Bo 0']
const dialogOf = (app) => app.page.getByRole('dialog')
const press = (app, name) => app.page.getByRole('button', { name, exact: true }).click()

async function bringIn(app) {
  await expect(dialogOf(app)).toContainText('The other copy has 1 game.')
  await expect(dialogOf(app).getByRole('radio', { name: 'One person' })).toBeChecked()
  await press(app, 'Bring them in')
  await expect(dialogOf(app)).toContainText('Send this file back')
}

test('another copy is brought in from the menu, and the file is sent back', async ({ app }) => {
  const [ours, theirs] = twoLaptops()
  const file = await openPlayed(app, ours)
  const other = await app.willChoose('Theirs.safehouse')
  const choose = async () => {
    await press(app, 'Campaign')
    await app.page.getByRole('menuitem', { name: 'Bring in another copy' }).click()
  }
  fs.writeFileSync(other, 'Not a save')
  await choose()
  await expect(dialogOf(app).getByRole('alert')).toContainText('Nothing was changed.')
  await app.press('Escape')

  fs.writeFileSync(other, textOf(theirs))
  await choose()
  await dialogOf(app).getByRole('radio', { name: 'Two people' }).check()
  await expect(dialogOf(app)).toContainText('1 game and 1 new player')
  await expectAccessible(app.page)
  await dialogOf(app).getByRole('radio', { name: 'One person' }).check()
  await bringIn(app)
  expect(tableOf(file)).toEqual(JOINED)
  expect(fs.readFileSync(other, 'utf8')).toBe(textOf(theirs))

  const sent = await app.willChoose('Back.safehouse')
  await press(app, 'Send a copy…')
  await expect(dialogOf(app)).toContainText('every secret')
  await press(app, 'Save the copy…')
  await expect(app.page.getByText('Saved Back.safehouse')).toBeVisible()
  expect(cli('join', other, sent)).toMatchObject({ status: 0, stderr: '' })
  expect(tableOf(other)).toEqual(JOINED)
  await choose()
  await expect(dialogOf(app)).toContainText('nothing that this one lacks')
})

test('Home offers to join a conflicted copy, until that is done', async ({ app }) => {
  const [ours, theirs] = twoLaptops()
  const file = await openPlayed(app, ours)
  fs.writeFileSync(path.join(app.folder, 'Tuesday (conflicted copy).safehouse'), textOf(theirs))
  await app.go('Home')
  await press(app, 'Join them…')
  await bringIn(app)
  expect(tableOf(file)).toEqual(JOINED)
})

for (const isOpen of [true, false]) {
  test(`a version that a sync program put in place is joined, ${isOpen ? 'in play' : 'at the next launch'}`, async ({
    app,
  }) => {
    const [ours, theirs] = twoLaptops()
    const file = await openPlayed(app, ours)
    if (!isOpen) await app.quit()
    fs.writeFileSync(`${file}.part`, textOf(theirs))
    fs.renameSync(`${file}.part`, file)
    if (isOpen) await app.page.getByRole('button', { name: /^Undo/ }).click()
    else await app.launch(file)
    await press(app, 'Join the two…')
    await bringIn(app)
    expect(tableOf(file).toSorted()).toEqual(JOINED.toSorted())
    const page = await app.restart()
    await expect(page.getByRole('heading', { name: 'Club', level: 1 })).toBeVisible()
    await expect(dialogOf(app)).toBeHidden()
  })
}

test('`join` changes nothing if there is a question, unless it is given --defaults', ({ app }) => {
  const [file, other] = twoLaptops().map((journal, index) => {
    const name = path.join(app.scratch, `${index}.safehouse`)
    fs.writeFileSync(name, textOf(journal))
    return name
  })
  const before = fs.readFileSync(file, 'utf8')
  const stderr = expect.stringMatching(/Sam was added in both copies.*One person.*--defaults/s)
  expect(cli('join', file, other)).toMatchObject({ status: 1, stderr })
  expect(fs.readFileSync(file, 'utf8')).toBe(before)
  expect(cli('join', '--defaults', file, other).status).toBe(0)
  expect(tableOf(file)).toEqual(JOINED)
  const joined = fs.readFileSync(file, 'utf8')
  expect(cli('join', file, other).stdout).toContain('has nothing')
  expect(fs.readFileSync(file, 'utf8')).toBe(joined)

  const demo = path.join(app.scratch, 'Demo.safehouse')
  cli('demo', PAIRED.id, demo)
  const refusal = { status: 1, stderr: expect.stringContaining('another campaign') }
  expect(cli('join', file, demo)).toMatchObject(refusal)
})
