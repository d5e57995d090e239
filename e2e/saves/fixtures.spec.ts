import fs from 'node:fs'
import path from 'node:path'
import { cli, expect, ROOT, test, type App } from '../support/app'
import { pdfPhotos, pdfText } from '../support/pdf'
import { expectPhotos } from '../support/photos'

const folderOf = (version: number) => path.join(ROOT, `e2e/fixtures/version-${version}`)
const saves = [1, 2, 3].flatMap((version) =>
  fs
    .readdirSync(folderOf(version))
    .filter((name) => name.endsWith('.safehouse') && !name.includes('-ended'))
    .map((name) => ({ version, name })),
)

for (const { version, name } of saves) {
  test(`version ${version} ${name} opens whole, plays on, replays and prints`, async ({ app }) => {
    const { page } = app
    const file = await app.willChoose(name)
    fs.copyFileSync(path.join(folderOf(version), name), file)
    const released = JSON.parse(
      fs.readFileSync(
        path.join(folderOf(version), name.replace('.safehouse', '.export.json')),
        'utf8',
      ),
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
    const pdf = await app.savePdf()
    expect(pdfText(pdf)).toContain(version < 3 ? 'At the club' : released.campaign.title)
    if (version === 2) expect(pdfPhotos(pdf)).toBeGreaterThan(0)
    const photos = JSON.stringify(released).match(/(?<="photo":")[^"]+/g) ?? []
    expect(photos.length > 0).toBe(version > 1)
    for (const photo of new Set(photos)) {
      // Decoding fails unless main serves the picture whole.
      await page.evaluate((src) => Object.assign(new Image(), { src }).decode(), `/photos/${photo}`)
    }

    await app.go('Chronicle')
    const { id, title } = Object.values(released.campaign.matches).find(
      ({ status, state }) => status === 'finished' && state,
    )
    const links = page.getByRole('main').getByRole('link', { name: title })
    await links
      .and(page.locator(`[href$="/${id}"]`))
      .first()
      .click()
    await page.getByRole('button', { name: 'Replay' }).click()
    await page.getByRole('slider').press('End')
    await expect(page.getByRole('status', { name: 'Replayed action' })).toContainText(
      /^\s*(\d{2,}) of \1 /,
    )
  })
}

async function launchWithCollection(app: App, version: number) {
  await app.quit()
  fs.mkdirSync(app.folder, { recursive: true })
  const name = 'Collection.safehouse-collection'
  fs.copyFileSync(path.join(folderOf(version), name), path.join(app.folder, name))
  return app.launch()
}

test('a version 1 collection opens with its item of every kind', async ({ app }) => {
  const page = await launchWithCollection(app, 1)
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

test('a version 2 collection gives a new campaign its team, with the photos', async ({ app }) => {
  const page = await launchWithCollection(app, 2)
  await app.newCampaign('Project Z', 'Fridays', ['Cy', 'Dee'])
  await app.go('Teams')
  await page.getByRole('button', { name: 'Ready-made team' }).click()
  await page.getByRole('menuitem', { name: 'Painted' }).click()
  await expectPhotos(page.getByRole('button', { name: /^Edit #1 / }), 1)
})
