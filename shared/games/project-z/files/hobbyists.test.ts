import { readFileSync } from 'node:fs'
import { crc32 } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { readSheet } from '../testing/workbooks'
import { COLLECTION_JOURNAL, newCollection } from '../../../collection/collection'
import { Journal } from '../../../journal/journal'
import { CARD_KIND } from '../collection'
import { importSteps, planImport } from './import-plan'
import { openSheetText, SHEET_BYTES } from '../../../sheets/sheet-source'
import { readCards, readSheetFile } from './spreadsheet'

const sample = (name, encoding) =>
  readSheetFile(readFileSync(new URL(`../testing/sheets/${name}`, import.meta.url)), encoding)
const HEADINGS = 'Title,Faction,Miniatures,Grit,Move,Resilience,Melee,Shooting'
const KEEPER = 'Lock Keeper,Survivors,1,2,4,2,1,0'
const [keeper] = readSheet(`${HEADINGS}\n${KEEPER}`).cards

describe('headings', () => {
  test('abbreviated ones are known', async () => {
    expect(await sample('short-headings.csv')).toMatchObject({
      cards: [{ ...keeper, traits: ['Unique'] }],
      warnings: [],
    })
  })

  test('a loose one gives way to the column’s own name', () => {
    expect(readSheet(`Team,Qty,${HEADINGS}\nAnn’s,7,${KEEPER}`)).toMatchObject({
      cards: [keeper],
      warnings: ['The column “Team” is not used.', 'The column “Qty” is not used.'],
    })
  })

  test('traits may take numbered columns', async () => {
    const { cards, warnings } = await sample('trait-per-column.csv')
    expect(cards.map(({ traits }) => traits)).toEqual([
      ['Unique', 'Tough', 'Wounds (2)'],
      ['Coward'],
    ])
    expect(warnings).toEqual([])
  })

  test('a column may be headed by its trait', () => {
    const { cards } = readSheet(`${HEADINGS},Tough,Run,Wounds,My Stuff\n${KEEPER},x,FALSE,2,0`)
    expect(cards[0].traits).toEqual(['Tough', 'Wounds (2)'])
  })

  test('the user can match any column, in a sheet with no heading that we know', () => {
    const source = openSheetText(
      `Karty\nNazwa;Frakcja;Figurki;Hart;Ruch;Ruch;Walka;Strzał;\n${KEEPER.replaceAll(',', ';')};Run`,
    )
    expect(readCards(source).message).toContain('No row of headings')
    const labels = 'Nazwa,Frakcja,Figurki,Hart,Ruch,Ruch (column 6),Walka,Strzał,(column 9)'
    const roles = `${HEADINGS},Traits`.split(',')
    const choices = new Map(labels.split(',').map((label, at) => [label, roles[at]]))
    expect(readCards(source, choices).cards).toEqual([{ ...keeper, traits: ['Run'] }])
  })
})

describe('rows', () => {
  test('one of unticked boxes is skipped', async () => {
    expect(await sample('empty-tick-box-row.csv')).toMatchObject({
      cards: [{ title: 'Nurse' }],
      warnings: ['Row 3 is no card, and is skipped.'],
    })
  })

  test('sections, totals and units are skipped, but a half-typed card is refused', () => {
    expect(
      readSheet(`${HEADINGS}\nMy survivors\n${KEEPER}\nTotal,,1,2,,,,\n,,,,inches,,,`),
    ).toMatchObject({
      cards: [keeper],
      warnings: ['Row 2 is no card, and is skipped. So are rows 4 and 5.'],
    })
    expect(readSheet(`${HEADINGS}\nNurse,Survivors,,,,,,`).message).toContain('Miniatures')
    expect(readSheet(`${HEADINGS}\n,Survivors,1,2,4,2,1,0`).message).toContain('Title')
  })

  test('a cut one is warned of, and takes nothing from the card that it updates', async () => {
    const sheet = await sample('cut-row.csv')
    expect(sheet.warnings).toEqual([
      'Row 2 is cut short: it stops before Shooting, Traits and Notes. If this card is new, it cannot shoot.',
    ])
    const own = { id: 'id', ...sheet.cards[0], shooting: 2, notes: 'Mine' }
    expect(planImport(sheet, [own])).toMatchObject([{ card: own, status: 'unchanged' }])
  })
})

describe('an update', () => {
  const own = { id: 'id', ...keeper, archetype: true, traits: ['Unique', 'Tough'], notes: 'Keys' }
  const after = (headings, cells) =>
    planImport(readSheet(`${HEADINGS},${headings}\n${KEEPER},${cells}`), [own])[0].card

  test('keeps what an absent column would hold', async () => {
    const [{ card }] = planImport(await sample('full.csv'), [], () => 'id')
    const [update] = planImport(await sample('without-traits.csv'), [card])
    expect(update.card).toMatchObject({
      move: 5,
      traits: ['Unique', 'Tough'],
      notes: 'Has the keys',
    })
    expect(update.changes).toEqual([{ field: 'Move', was: '4', now: '5' }])
  })

  test('clears what an empty cell holds', () => {
    expect(after('Traits,Notes', ',')).toEqual({ ...own, traits: [], notes: '' })
  })

  test('changes only the traits that have a tick column', () => {
    expect(after('Tough,Run', ',x').traits).toEqual(['Unique', 'Run'])
  })
})

describe('encodings', () => {
  test.each([
    ['windows-1251.csv', undefined, 'Медсестра', 'Windows-1251'],
    ['windows-1250.csv', undefined, 'Pielêgniarka z £odzi', 'Windows-1252'],
    ['windows-1250.csv', 'windows-1250', 'Pielęgniarka z Łodzi', 'Windows-1250'],
  ])('%s as %s gives %s, and says how it was read', async (name, encoding, title, readAs) => {
    expect(await sample(name, encoding)).toMatchObject({
      cards: [{ title }],
      warnings: [expect.stringContaining(`read as ${readAs}`)],
    })
  })

  test.each([
    ['plain ASCII', '', '', 'Nurse'],
    ['an accent that comes late', '', '\n'.padStart(300_000), 'Zoë'],
    ['a first word like a bitmap’s mark', 'BMX gang\n', '', 'Zoë'],
  ])('UTF-8 with %s is read without a warning', async (_, above, below, title) => {
    const text = `${above}${HEADINGS}\n${below}${KEEPER.replace('Lock Keeper', title)}`
    expect(await readSheetFile(Buffer.from(text))).toMatchObject({
      cards: [{ title }],
      warnings: [],
    })
  })

  test('a wrong or unknown encoding is refused', async () => {
    expect((await sample('windows-1250.csv', 'utf-8')).message).toContain('not text in UTF-8')
    expect((await sample('full.csv', 'klingon')).message).toContain('no encoding called “klingon”')
  })
})

test('a 9.7 MB sheet is saved, and can then be replaced whole', { timeout: 60_000 }, () => {
  const at = '2026-01-01T00:00:00.000Z'
  const journal = Journal.begin(COLLECTION_JOURNAL, newCollection(), at, crc32)
  const own = () => Object.values(journal.state.items[CARD_KIND.id] ?? {})
  let ids = 0
  for (const letter of 'ab') {
    const rows = Array.from({ length: 507 }, (_, n) => `${n}${KEEPER},${letter.repeat(20_000)}`)
    const text = [`${HEADINGS},Notes`, ...rows].join('\n')
    expect(text.length / SHEET_BYTES).toBeCloseTo(0.97)
    for (const items of importSteps(planImport(readSheet(text), own(), () => `id-${ids++}`))) {
      const pending = journal.prepare({ type: 'put', kind: CARD_KIND.id, items }, at)
      expect(pending.message).toBeUndefined()
      journal.commit(pending)
      expect(journal.prepareStep('undo', at).message).toBeUndefined()
    }
    expect(own().filter(({ notes }) => notes.startsWith(letter))).toHaveLength(507)
  }
})
