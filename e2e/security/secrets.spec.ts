import { markersIn, playWithSecrets } from '@shared/campaign/testing/secrets'
import { adrenaline } from '@shared/games/adrenaline/game'
import * as adrenalineFacts from '@shared/games/adrenaline/testing/secrets'
import { infection } from '@shared/games/infection/game'
import * as infectionFacts from '@shared/games/infection/testing/secrets'
import { projectZ } from '@shared/games/project-z/game'
import * as projectZFacts from '@shared/games/project-z/testing/secrets'
import { pdfText } from '../support/pdf'
import { expect, openPlayed, test } from '../support/phone'

/** Adrenaline's secrets are numbers, so one that no match reaches stands in for a marker. */
function givePoints(table) {
  const board = { ...table.state().table.boards[0], adjustment: 777 }
  table.play({ type: 'retype', seat: 0, board })
}

const CASES = [
  { game: projectZ, facts: projectZFacts, privateParts: ['Survival hands'] },
  { game: infection, facts: infectionFacts, privateParts: ['Character sheets', 'Stage sheet'] },
  { game: adrenaline, facts: adrenalineFacts, privateParts: [], finish: givePoints },
]

for (const { game, facts, privateParts, finish } of CASES) {
  test(`${game.name}: nothing private is on paper, in the top bar, the log or the display`, async ({
    app,
  }) => {
    test.slow()
    const told = new Set()
    const table = playWithSecrets(game, facts, 1, ({ state }) => {
      for (const marker of markersIn(facts.madePublic(state()))) told.add(marker.toUpperCase())
    })
    finish?.(table)
    // Headlines are drawn in capitals.
    const leaksIn = (text: string) => [
      ...markersIn(text.toUpperCase()).filter((marker) => !told.has(marker)),
      ...(text.match(/\b777\b/) ?? []),
    ]
    const { name } = table.campaign().players[0]
    await openPlayed(app, table.journal)

    const display = await app.openDisplay()
    await expect(display.getByRole('heading', { level: 1 })).toHaveText(
      table.campaign().matches.at(-1).title,
    )
    for (const parts of [[], ['Report', 'Campaign booklet']]) {
      // The report of an Adrenaline match in play says how the points stand, as it is meant to.
      const before = game === adrenaline && parts.length > 0
      const text = pdfText(await app.savePdf({ parts, before }))
      expect(text).toContain(name)
      expect(leaksIn(text)).toEqual([])
    }
    for (const part of privateParts) {
      expect(leaksIn(pdfText(await app.savePdf({ parts: [part] })))).not.toEqual([])
    }

    const topBar = app.page.getByRole('banner')
    for (const step of [app.undo, app.redo]) {
      for (let count = 0; count < 6; count++) {
        await step.call(app)
        expect(leaksIn(await topBar.innerHTML())).toEqual([])
        expect(leaksIn(await display.getByRole('main').innerText())).toEqual([])
      }
    }
    await expect(topBar).toContainText('Redid')
    await app.go('Log')
    await expect(app.page.getByRole('main')).toContainText('Redo')
    expect(leaksIn(await app.page.getByRole('main').innerText())).toEqual([])
  })
}
