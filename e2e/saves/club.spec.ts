import fs from 'node:fs'
import path from 'node:path'
import { season } from '@shared/campaign/testing/seasons'
import { textOf } from '@shared/journal/testing/toy'
import { expect, test, type App } from '../support/app'
import { expectAccessible, expectNoSidewaysScrolling } from '../support/screen'
import { GAME, press } from './journals'

const fileOf = (app: App, name: string) => path.join(app.folder, `${name}.safehouse`)

function write(file: string, { journal }) {
  fs.mkdirSync(path.dirname(file), { recursive: true })
  fs.writeFileSync(file, textOf(journal))
}

/** Spring and Summer have ended, and Autumn is in play. Spring's backup has a result that was wrong. */
async function threeSeasons(app: App) {
  const spring = season('Spring', ['Ann', 'Bo', 'Cy'], GAME)
  spring.record('m1', { Ann: 0, Bo: 9 })
  write(path.join(app.folder, 'Backups/Spring.safehouse/2024-01-01 12.00.00.safehouse'), spring)
  spring.correct('m1', { Ann: 5, Bo: 1 })
  spring.record('m2', { Ann: 3, Cy: 2 })
  spring.end()
  const summer = spring.next('Summer')
  summer.record('m1', { Bo: 6, Ann: 2 })
  summer.record('m2', { Bo: 4, Cy: 4 })
  summer.end()
  const autumn = summer.next('Autumn')
  autumn.add('Di')
  autumn.record('m1', { Di: 7, Ann: 1 })
  for (const one of [spring, summer, autumn]) write(fileOf(app, one.journal.state.title), one)
  await app.page.evaluate(() => dispatchEvent(new Event('focus')))
  return { autumn }
}

async function choose(app: App, title: string, item: string) {
  await press(app, `More for ${title}`)
  await app.page.getByRole('menuitem', { name: item }).click()
}

async function showClub(app: App) {
  await app.go('Home')
  await press(app, 'The club')
}

const expectRows = (app: App, name: string, rows: string[]) =>
  expect
    .poll(() =>
      app.page
        .getByRole('table', { name })
        .locator('tbody tr')
        .evaluateAll((all) =>
          all.map((row) =>
            [...row.cells].map((cell) => cell.textContent.trim().replace(/\s+/g, ' ')).join(' '),
          ),
        ),
    )
    .toEqual(rows)

test('the club counts three seasons once each, beside a duplicate, a restored backup and a demo', async ({
  app,
}) => {
  const { page } = app
  await threeSeasons(app)
  await choose(app, 'Summer', 'Duplicate')
  await choose(app, 'Spring', 'Backups')
  await press(app, 'Restore as a copy')
  await expect(page).toHaveTitle(/^Spring \(restored\)/)
  await page.waitForURL(/overview/)
  await app.go('Home')
  await app.openDemo(GAME.name)
  await page.waitForURL(/campaign/)
  expect(app.campaignFiles()).toHaveLength(6)
  await showClub(app)

  await expect(page.getByText('4 people have played 5 games in 3 campaigns.')).toBeVisible()
  await expect(page.getByRole('list', { name: 'Past champions' }).getByRole('listitem')).toHaveText(
    [/Champion\s*Bo\s*Summer(?! \()/, /Champion\s*Ann\s*Spring(?! \()/],
  )
  // Place, name, titles, played, won, drew, lost and score.
  await expectRows(app, 'all time', [
    '1 Ann 1 title 4 2 0 2 11',
    '2 Bo 1 title 3 1 1 1 11',
    '3 Di 1 1 0 0 7',
    '4 Cy 2 0 1 1 6',
  ])
  await page.getByRole('table', { name: 'all time' }).getByRole('button', { name: 'Bo' }).click()
  await expect(page.getByRole('region', { name: 'Record of Bo' })).toContainText(
    /Champion of Summer.*Won 1 of 3 games/,
  )
  await expectRows(app, 'Head to head', ['Ann 1 0 1', 'Cy 0 1 0'])
  await expectAccessible(page)
  await app.resize(1024, 700)
  await expectNoSidewaysScrolling(page)
})

test('the club reads only the files that have changed, and follows what becomes of them', async ({
  app,
}) => {
  const { autumn } = await threeSeasons(app)
  const says = (text: string) => expect(app.page.getByText(text)).toBeVisible()
  await showClub(app)
  await says('5 games in 3 campaigns')
  await app.quit()
  await app.launch()
  await app.electron.evaluate(({ shell }) => {
    const { promises, rmSync } = process.getBuiltinModule('fs')
    const { readFile } = promises
    globalThis.read = []
    promises.readFile = async (file, ...rest) => {
      if (!String(file).endsWith('.safehouse')) return readFile(file, ...rest)
      if (globalThis.isOffline) throw Object.assign(new Error('No cloud'), { code: 'UNKNOWN' })
      globalThis.read.push(file)
      return readFile(file, ...rest)
    }
    shell.trashItem = async (file) => rmSync(file, { recursive: true })
  })
  await showClub(app)
  await says('5 games in 3 campaigns')

  // Another laptop plays on, and the sync program has not fetched the file yet.
  await app.electron.evaluate(() => (globalThis.isOffline = true))
  autumn.record('m2', { Di: 1, Bo: 0 })
  write(fileOf(app, 'Autumn'), autumn)
  await app.go('Home')
  await press(app, /^Autumn.*cannot be read just now/)
  await expect(app.page.getByRole('alert')).toContainText('may be only in the cloud')
  await press(app, 'Not now')
  await press(app, 'The club')
  await says('cannot reach “Autumn”')
  await says('5 games in 3 campaigns')
  await app.electron.evaluate(() => (globalThis.isOffline = false))
  await app.page.evaluate(() => dispatchEvent(new Event('focus')))
  await says('6 games in 3 campaigns')
  expect(await app.electron.evaluate(() => globalThis.read)).toEqual([fileOf(app, 'Autumn')])

  await app.go('Home')
  await press(app, /^Autumn/)
  await app.page.waitForURL(/overview/)
  await app.undo()
  await app.go('Home')
  await choose(app, 'Spring', 'Delete')
  await press(app, 'Move to the bin')
  await press(app, 'The club')
  await says('3 games in 2 campaigns')

  fs.rmSync(fileOf(app, 'Autumn'))
  await app.go('Home')
  await says('The file is no longer there')
  await choose(app, 'Autumn', 'Take off the list')
  await press(app, 'The club')
  await says('2 games in 1 campaign')
})

test('the club’s names are offered for a new campaign, and for a new player', async ({ app }) => {
  const { page } = app
  await threeSeasons(app)
  await press(app, `New ${GAME.name} campaign`)
  const names = page.getByRole('group', { name: 'From your club' }).getByRole('button')
  await expect(names).toHaveText(['Ann', 'Bo', 'Cy', 'Di'])
  for (const name of ['Cy', 'Bo', 'Ann', 'Cy']) await names.filter({ hasText: name }).click()
  await expectAccessible(page)
  await press(app, 'Create campaign')
  await page.getByRole('radio', { name: 'Players' }).check()
  await expect(names).toHaveText(['Cy', 'Di'])
  await page.getByLabel('New player').fill('d')
  await expect(names).toHaveText(['Di'])
  await names.click()
  await expect(names).toHaveText(['Cy'])
  const { players } = app.exported(fileOf(app, `Our ${GAME.name} campaign`))
  expect(Object.values(players).map(({ name }) => name)).toEqual(['Bo', 'Ann', 'Di'])
})
