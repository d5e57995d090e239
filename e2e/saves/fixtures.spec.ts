import fs from 'node:fs'
import path from 'node:path'
import { cli, expect, ROOT, test } from '../support/app'
import { pdfText } from '../support/pdf'

const VERSION_1 = path.join(ROOT, 'e2e/fixtures/version-1')
const saves = fs.readdirSync(VERSION_1).filter((name) => name.endsWith('.safehouse'))

for (const name of saves) {
  test(`version 1 ${name} opens whole, plays on, replays and prints`, async ({ app }) => {
    const { page } = app
    const file = await app.willChoose(name)
    fs.copyFileSync(path.join(VERSION_1, name), file)
    const released = JSON.parse(
      fs.readFileSync(path.join(VERSION_1, name.replace('.safehouse', '.export.json')), 'utf8'),
    )
    expect(cli('check', file).status).toBe(0)
    expect(JSON.parse(cli('export', file).stdout)).toMatchObject(released)

    await page.getByRole('button', { name: 'Open a campaign file' }).click()
    await expect(page.getByRole('link', { name: 'Play', exact: true })).toHaveAttribute(
      'aria-current',
      'page',
    )
    await page.getByRole('main').locator('[data-variant="primary"]').click()
    await app.saved()
    expect(app.exported(file)).not.toMatchObject(released.campaign)
    await app.undo()
    expect(app.exported(file)).toMatchObject(released.campaign)
    expect(pdfText(await app.savePdf())).toContain('At the club')

    await app.go('Chronicle')
    await page.getByRole('main').getByRole('link').last().click()
    await page.getByRole('button', { name: 'Replay' }).click()
    await page.getByRole('slider').press('End')
    await expect(page.getByRole('status', { name: 'Replayed action' })).toContainText(
      /^\s*(\d{2,}) of \1 /,
    )
  })
}

test('a version 1 collection opens with its item of every kind', async ({ app }) => {
  await app.quit()
  fs.mkdirSync(app.folder, { recursive: true })
  const name = 'Collection.safehouse-collection'
  fs.copyFileSync(path.join(VERSION_1, name), path.join(app.folder, name))
  const page = await app.launch()
  await app.go('Collection')
  const filled = page
    .getByRole('navigation', { name: 'Kinds' })
    .getByRole('button', { name: / 1$/ })
  await expect(filled).toHaveCount(10)
  for (const kind of await filled.all()) {
    await kind.click()
    await expect(page.getByRole('button', { name: /^Delete / })).toHaveCount(1)
  }
})
