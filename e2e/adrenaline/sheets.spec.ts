import path from 'node:path'
import { takingCard } from '../../shared/games/adrenaline/roster/cards'
import { expectFullPages, pdfPages } from '../support/pdf'
import { expect, openPlayed, test } from '../support/phone'
import { clubOfTwelve, LONG_NAME } from './league'

const PAPERS = ['A4', 'Letter']
const SHEETS = ['Character sheets']

for (const [boards, options] of [
  [3, { dlc: false, ending: 'sudden-death' }],
  [4, { tracksGear: false }],
  [5, { dlc: false }],
  [6, {}],
] as const) {
  test(`${boards} boards in a club of twelve get a full page each, and the weapons one`, async ({
    app,
  }) => {
    await openPlayed(app, clubOfTwelve({ boards, played: 1, ...options }).journal)
    for (const paper of PAPERS) {
      const file = await app.savePdf({ parts: [...SHEETS, 'Weapons and powerups'], paper })
      expect(pdfPages(file)).toEqual([
        ...Array(boards).fill(expect.stringMatching(/DEATHS.*End of turn.*Match log/)),
        expect.stringMatching(/Lock Rifle.*Teleporter/),
      ])
      expectFullPages(file)
    }
  })
}

test('a card fits one page up to a point, and then its sheet fills two', async ({ app }) => {
  const table = clubOfTwelve()
  const first = table.state().fighters.findIndex(({ player }) => player === LONG_NAME)
  for (const [seat, lines] of [
    [first, 8],
    [(first + 1) % 6, 20],
  ]) {
    const text = Array(lines).fill('A line of the card.').join('\n')
    const card = { ...table.state().fighters[seat].ability, id: 'typed', text }
    table.play(takingCard(table.state(), seat, card))
  }
  await openPlayed(app, table.journal)
  for (const paper of PAPERS) {
    const file = await app.savePdf({ parts: SHEETS, paper })
    const pages = pdfPages(file)
    expect(pages).toHaveLength(7)
    expect(pages[first]).toMatch(/Notes 2 .* 5 \S+ \d\w\w \d+ \d+ \d+$/)
    expectFullPages(file)
  }
})

test('any one player’s sheet prints alone, with their career', async ({ app }) => {
  const table = clubOfTwelve({ boards: 3, played: 6 })
  await openPlayed(app, table.journal)
  const dialog = app.page.getByRole('dialog', { name: 'Print' })
  await app.page.getByRole('banner').getByRole('button', { name: 'Print' }).click()
  for (const name of ['Weapons and powerups', 'Standings and rulings']) {
    await dialog.getByRole('checkbox', { name }).uncheck()
  }
  async function pagesFor(name: RegExp) {
    const file = await app.willChoose(`${crypto.randomUUID()}.pdf`)
    const label = await dialog.getByRole('option', { name }).textContent()
    await dialog.getByLabel('Sheets for').selectOption({ label: label.trim() })
    await dialog.getByRole('button', { name: 'Save PDF' }).click()
    await dialog.getByText(`Saved ${path.basename(file)}`).waitFor({ timeout: 60_000 })
    return pdfPages(file)
  }
  expect(await pagesFor(/^Ann \(/)).toEqual([
    expect.stringMatching(/Ann.*MATCHES 6.*Ammo:.*weapon: (un)?loaded.*Notes 3 .* 6 /),
  ])
  expect(await pagesFor(/^Eli$/)).toEqual([expect.stringMatching(/Character:.*Eli.*MATCHES 6/)])
})

test('before any match the line-up gets sheets, and a blank one names nobody', async ({ app }) => {
  await openPlayed(app, clubOfTwelve({ boards: 0, played: 0 }).journal)
  const pages = pdfPages(await app.savePdf({ parts: SHEETS }))
  expect(pages).toHaveLength(6)
  expect(pages[1]).toMatch(/Character:.*Ann/)
  for (const paper of PAPERS) {
    const file = await app.savePdf({ parts: SHEETS, blank: true, paper })
    expect(pdfPages(file)).toEqual([expect.stringContaining('Character: Player:')])
    expectFullPages(file)
  }
})
