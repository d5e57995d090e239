import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readSheet } from '../testing/workbooks'
import { Card } from '../data/card'
import { promptTexts } from '../match/words/prompts'
import { SCENARIOS } from '../scenarios/built-in'
import { fightOf, gang, survivors } from '../testing/fights'
import { readScenarioFile, SCENARIO_BYTES, writeScenarioFile } from './scenario-file'
import { SHEET_BYTES } from '../../../sheets/sheet-source'
import { readSheetFile } from './spreadsheet'

const numRuns = Number(process.env.FUZZ_RUNS ?? 300)
const options = { seed: 11, numRuns }
const timeout = 30_000 + numRuns * 50

const sheet = readFileSync(new URL('../testing/cards.csv', import.meta.url))
const workbook = readFileSync(new URL('../testing/sheets/cards.xlsx', import.meta.url))
const scenarioFile = Buffer.from(writeScenarioFile(SCENARIOS[0]))

const scrap = fc.oneof(
  fc.uint8Array({ maxLength: 6 }),
  fc
    .constantFrom('"', ',', '\n', '\t', '-', '9', '\u200B', '__proto__', '1e999')
    .map((text) => Buffer.from(text)),
)

const damaged = (bytes) =>
  fc
    .array(fc.tuple(fc.nat(bytes.length), fc.nat(8), scrap), { maxLength: 4 })
    .map((cuts) =>
      cuts.reduce(
        (file, [offset, length, put]) =>
          Buffer.concat([file.subarray(0, offset), put, file.subarray(offset + length)]),
        bytes,
      ),
    )

test('a damaged spreadsheet gives valid cards or a cause', { timeout }, async () => {
  const property = fc.asyncProperty(
    fc.oneof(damaged(sheet), damaged(workbook), fc.uint8Array()),
    async (bytes) => {
      const read = await readSheetFile(bytes)
      if (!read.ok) expect(read.message).toMatch(/\w/)
      else for (const card of read.cards) Card.parse({ id: 'id', ...card })
    },
  )
  await fc.assert(property, options)
})

/** The file with one of its values swapped, so that it is still JSON. */
const altered = fc
  .tuple(fc.nat(170), fc.oneof(fc.nat(60), fc.jsonValue()))
  .map(([place, value]) => {
    let seen = 0
    const swap = (_, old) => (seen++ === place ? value : old)
    return Buffer.from(JSON.stringify(JSON.parse(scenarioFile.toString(), swap)))
  })

test('a damaged scenario file can be played, or gives a cause', { timeout }, async () => {
  const property = fc.asyncProperty(fc.oneof(damaged(scenarioFile), altered), async (bytes) => {
    const read = await readScenarioFile(bytes, 'mine')
    if (!read.ok) return void expect(read.message).toMatch(/\w/)
    const fight = fightOf([survivors({}), gang({})], { scenario: read.scenario })
    fight.skip('upkeep')
    expect(promptTexts(fight.state(), fight.rulings())).not.toEqual([])
  })
  await fc.assert(property, options)
})

test.each(['"', '""x', ' ', ',', '\n', ', "', "'", '"a",'])(
  'a sheet full of %j ends',
  { timeout },
  (filler) => {
    const headings = sheet.toString().split('\n')[0]
    const text = `${headings}\nx${filler.repeat((SHEET_BYTES - 200) / filler.length / 10)}x`
    expect(readSheet(text).ok).toBe(false)
  },
)

test('a scenario file that is too big or too deep is refused', async () => {
  expect((await readScenarioFile(new Uint8Array(SCENARIO_BYTES + 1), 'id')).message).toContain(
    '1 MB',
  )
  expect(
    (await readScenarioFile(Buffer.from('['.repeat(400_000) + ']'.repeat(400_000)), 'id')).ok,
  ).toBe(false)
})
