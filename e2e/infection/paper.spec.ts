import { newTable } from '@shared/campaign/testing/table'
import { sampleJourney } from '@shared/games/infection/data/sample'
import { HOUSE_WEAPONS } from '@shared/games/infection/data/weapons'
import { infection } from '@shared/games/infection/game'
import { sheetOf } from '@shared/games/infection/roster/sheet'
import { journey } from '@shared/games/infection/testing/journey'
import { expectFullPages, pdfPages } from '../support/pdf'
import { expect, openPlayed, test } from '../support/phone'
import { gather, LONG_NAME } from './party'
import { seatAt } from './table'

const PAPERS = ['A4', 'Letter']

/** Each page has its own heading and ending, so none is another's overflow. None has a bare foot. */
function expectPages(file: string, headings: RegExp[]) {
  expect(pdfPages(file)).toEqual(headings.map((heading) => expect.stringMatching(heading)))
  expectFullPages(file)
}

const GROUP = /The group.*Painkillers\..*First Aid\..*Incapacitated\..*Holding off\./
const CHARACTER = /INFECTION WARNING · SURVIVOR.*CAREER.*Incapacitated\..*Holding off\./

test('a group of one to eight takes one full page, on either paper', async ({ app }) => {
  test.setTimeout(300_000)
  const table = newTable(infection)
  gather(table, 8)
  await openPlayed(app, table.journal)
  await app.go('Survivors')
  for (let count = 8; count > 0; count--) {
    for (const paper of PAPERS) {
      expectPages(await app.savePdf({ parts: ['Group sheet'], paper }), [GROUP])
    }
    await app.page
      .getByRole('button', { name: /^Remove / })
      .last()
      .click()
    await app.saved()
  }
})

test('what outgrows a page is dealt onto whole pages, and secrets stay off the group’s', async ({
  app,
}) => {
  test.slow()
  const table = newTable(infection)
  const survivorIds = gather(table, 8)
  const line = (n) => ({ id: `line-${n}`, text: `ZEBRA ${'and so on '.repeat(8)}` })
  for (const [index, id] of survivorIds.entries()) {
    const sheet = sheetOf(table.campaign().roster.survivors[id])
    const lines = Array.from({ length: 1 + (index % 4) }, (_, n) => line(n))
    const cards = HOUSE_WEAPONS.slice(0, 2 + (index >> 1))
    sheet.weapons = cards.map((card, n) => ({ id: n ? `${id}-${n}` : sheet.mainWeaponId, card }))
    sheet.goals = lines.map((one) => ({ ...one, status: 'open' }))
    sheet.items = [{ id: `${id}-keys`, name: 'The keys to the ferry’s wheelhouse' }]
    table.editRoster({ type: 'save', sheet: { ...sheet, painkillers: true } })
  }
  const routes = [1, 2, 3].map(() => sampleJourney(table.newId))
  const stages = routes
    .flatMap((route) => route.stages)
    .map((stage) => ({ ...stage, notes: stage.notes.slice(0, 160) }))
  table.start(
    { ...routes[0], stages, survivorIds },
    { 'health-boxes': 'five', 'horde-reach': 'close' },
  )
  await openPlayed(app, table.journal)

  for (const paper of PAPERS) {
    const shared = await app.savePdf({
      parts: ['Group sheet', 'Rules summary', 'Stage sheet'],
      paper,
    })
    const stagePage = /Stage sheet.*STAGE \d.*STAGE \d.*Safe Houses/
    expectPages(shared, [
      GROUP,
      GROUP,
      /Infection Warning at a glance.*Growth:/,
      ...Array(3).fill(stagePage),
    ])
    expect(pdfPages(shared).join()).not.toContain('ZEBRA')

    const own = await app.savePdf({ parts: ['Character sheets'], paper })
    const back = /^(?!.*CAREER).+PERSONAL GOALS.*NOTES/
    const hasBack = [false, false, false, true, false, false, true, true]
    expectPages(
      own,
      hasBack.flatMap((has) => (has ? [CHARACTER, back] : [CHARACTER])),
    )
    expect(pdfPages(own)[1]).toContain(LONG_NAME)
  }
})

test('the stage sheet prints from the wizard, before anyone sets out', async ({ app }) => {
  const { tap, menu, dialog, makeGroup } = seatAt(app)
  await makeGroup(['Ada'])
  await tap('Set up a journey')
  await tap('Next: Route')
  await menu('Use a saved journey', /The Last Ferry/)
  const file = await app.willChoose('stages.pdf')
  await tap('Print the stage sheet')
  await dialog().getByRole('button', { name: 'Save PDF' }).click()
  await dialog().getByText('Saved stages.pdf').waitFor({ timeout: 60_000 })
  expect(pdfPages(file).join(' ')).toMatch(
    /Stage sheet: The Last Ferry.*Launderette to Tram Depot.*Checkpoint gun/,
  )
  expectFullPages(file)
  expect(app.exported().matches).toEqual({})
})

test('the print pack marks the isolated, and has no blank sheet and no standings', async ({
  app,
}) => {
  const table = journey()
  table.set('b', 'isolated', 1)
  await openPlayed(app, table.journal)
  const pages = pdfPages(await app.savePdf())
  expect(pages).toHaveLength(3)
  expect(pages[0].match(/Isolated/g)).toHaveLength(1)
  expect(pages.join()).not.toMatch(/Career|Standings/)
})
