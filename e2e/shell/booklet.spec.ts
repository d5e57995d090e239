import fs from 'node:fs'
import path from 'node:path'
import { GAMES } from '@shared/games/list'
import { newTable } from '@shared/campaign/testing/table'
import { expect, test } from '../support/app'
import { toolsOf } from '@shared/games/tools'

test('a long booklet shows its progress, and does not hold up the queue', async ({ app }) => {
  const [game] = GAMES
  const table = newTable(game)
  for (let match = 0; match < 12; match++) toolsOf(game).playAtRandom(table)
  const file = path.join(app.scratch, 'Long.safehouse')
  fs.writeFileSync(file, table.journal.contents.lines.join('\n'))
  await app.quit()
  const page = await app.launch(file)
  await app.go('Chronicle')

  const answers = await page.evaluate(async () => {
    const order = []
    const ask = (name, input) => window.safehouse.request(name, input).then(() => order.push(name))
    const booklet = { parts: ['booklet'], paper: 'a4', blank: false, matchId: null, moment: 'now' }
    await Promise.all([ask('previewPdf', booklet), ask('log', { which: 'campaign', before: null })])
    return order
  })
  expect(answers).toEqual(['log', 'previewPdf'])

  await page.getByRole('button', { name: 'Print the booklet' }).click()
  await expect(page.getByRole('progressbar', { name: 'Making the pages' })).toBeVisible()
  await expect(page.getByText(/^\d\d pages$/)).toBeVisible({ timeout: 60_000 })
})
