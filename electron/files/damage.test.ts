import fs from 'node:fs'
import path from 'node:path'
import { describe, expect, test } from 'vitest'
import { forged, TALLY, NEXT_TALLY, tally, textOf } from '@shared/journal/testing/toy'
import { contentOf, savedFile, scratch, SUBJECTS } from '../testing/saves'
import { backupFolder, listBackups } from './backups'
import { readSave } from './read-save'
import { SaveFile } from './save-file'

const backupsOf = (file) =>
  listBackups(file).map(({ name }) => fs.readFileSync(path.join(backupFolder(file), name)))

const WITH_CHECKPOINTS = SUBJECTS.map((subject) => ({ ...subject, hasCheckpoint: true }))

describe.each([...SUBJECTS, ...WITH_CHECKPOINTS])(
  'the $which, checkpoint $hasCheckpoint',
  (subject) => {
    test('cut at each byte of its last three lines opens as its whole lines', async () => {
      const { file, reading, kind, lines, states, text } = savedFile(subject)
      const bytes = Buffer.from(text)
      const ends = lines.map((_, at) => Buffer.byteLength(lines.slice(0, at + 1).join('\n')))
      for (let length = bytes.length; length >= ends.at(-4); length--) {
        fs.truncateSync(file, length)
        const last = ends.findLastIndex((end) => end <= length)
        const { contents, torn } = await readSave(kind, file, reading())
        expect([contents.state, !!torn]).toEqual([states[last], length > ends[last] + 1])
      }
    })

    test.each([
      ['half a line', (line) => line.slice(0, 90)],
      ['the zeros that a power cut leaves', (line) => '\0'.repeat(line.length)],
    ])('ending in %s is mended with a notice and a backup', async (_, tear) => {
      const { file, lines, states, open } = savedFile(subject)
      const torn = Buffer.from([...lines.slice(0, -1), tear(lines.at(-1))].join('\n'))
      fs.writeFileSync(file, torn)
      const save = await open()
      expect(save.notice).toContain('set aside')
      expect([save.journal.state, backupsOf(file)]).toEqual([states.at(-2), [torn]])
      expect(save.dispatch(subject.command(9)).ok).toBe(true)
      expect(await open()).toMatchObject({ notice: null, journal: { state: save.journal.state } })
    })

    test.each([
      ['changed', (all) => all.with(3, all[3].replace('2026', '2027')), 3],
      ['cut', (all) => all.with(3, all[3].slice(0, 50)), 3],
      ['dropped', (all) => all.toSpliced(3, 1), 3],
      ['repeated', (all) => all.toSpliced(3, 0, all[3]), 4],
      ['swapped', (all) => all.with(3, all[4]).with(4, all[3]), 3],
      ['edited at the very end', (all) => all.with(6, all[6].replace(/\}$/, ',}')), 6],
      ['joined to the next', (all) => all.toSpliced(5, 2, all[5] + all[6]), 5],
    ])('with a line %s is left alone, and what precedes it is offered', async (_, harm, kept) => {
      const { file, lines, open } = savedFile(subject)
      const text = `${harm(lines).join('\n')}\n`
      fs.writeFileSync(file, text)
      const { cause, intact } = await open()
      expect(cause).toContain(`Line ${kept + 1} `)
      expect([intact, contentOf(file)]).toEqual([lines.slice(0, kept), text])
    })

    test('with any one bit flipped never opens silently as something else', async () => {
      const { file, reading, kind, text, states } = savedFile(subject)
      for (let at = 0; at < Buffer.byteLength(text); at++) {
        const bytes = Buffer.from(text)
        bytes[at] ^= 1 << (at % 8)
        fs.writeFileSync(file, bytes)
        const found = await readSave(kind, file, reading())
        if (found.status !== 'whole') expect(found.cause).toMatch(/\w/)
        else expect(found.contents.state).toEqual(states.at(found.torn ? -2 : -1))
      }
    })

    test.each([
      ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
      ['CR alone', (text) => text.replaceAll('\n', '\r')],
      ['doubled CR', (text) => text.replaceAll('\n', '\r\r\n')],
      ['a byte-order mark', (text) => `\ufeff${text}`],
      ['blank lines', (text) => `\n${text.replaceAll('\n', '\n \n\n')}`],
      ['spaces at line ends', (text) => `${text.replaceAll('\n', ' \t\n')}  `],
      ['no last newline', (text) => text.trimEnd()],
      ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
      ['big-endian UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ])('with %s opens the same and can be played on', async (_, resave) => {
      const { file, text, states, open } = savedFile(subject)
      fs.writeFileSync(file, resave(text))
      const save = await open()
      expect(save.journal.state).toEqual(states.at(-1))
      for (const n of [8, 9]) expect(save.dispatch(subject.command(n)).ok).toBe(true)
      expect((await open()).journal.contents.lines).toEqual(save.journal.contents.lines)
    })

    test('from a newer Safehouse is refused by name and left alone', async () => {
      const { file, open } = savedFile(subject)
      const text = `${forged(subject.begin(), ([header]) => (header.version = 7))}{"new":`
      fs.writeFileSync(file, text)
      expect(await open()).toMatchObject({
        cause: expect.stringMatching(/version 7/),
        intact: null,
      })
      expect([contentOf(file), backupsOf(file)]).toEqual([text, []])
    })
  },
)

test.each([
  ['', 'is empty'],
  ['%PDF-1.4\n', 'a PDF'],
  ['PK\x03\x04', 'archive'],
  ['<!doctype html>', 'web page'],
  ['{\n  "format": "safehouse-export",\n  "version": 1\n}', 'an export'],
  ['{\n  "format": "safehouse-scenario"\n}', 'Collection screen'],
  ['{\n  "format": "safehouse",\n  "version": 1\n}', 're-formatted'],
  ['[{"title":"A card"}]', 'JSON, but not'],
  [`Here it is:\n${textOf(SUBJECTS[0].begin())}`, 'other text around it'],
  ['# Game 1\n', 'Markdown'],
  ['Title;Faction;Move\n', 'spreadsheet'],
  ['\x89PNG\r\n', 'not a Safehouse save'],
  [textOf(SUBJECTS[1].begin()), 'a collection, not a campaign'],
])('%j is named for what it is', async (text, words) => {
  const { file, open } = savedFile(SUBJECTS[0])
  fs.writeFileSync(file, text)
  expect((await open()).cause).toContain(words)
})

describe('an older file', () => {
  const text = textOf(tally(2, 3))
  function oldFile() {
    const file = path.join(scratch(), 'Old.safehouse')
    fs.writeFileSync(file, text)
    return file
  }

  test('is backed up, then upgraded once', async () => {
    const file = oldFile()
    const save = await SaveFile.open(NEXT_TALLY, file)
    expect(save.notice).toContain('upgraded')
    expect(listBackups(file)[0].name).toMatch(/^\d{4}-\d\d-\d\d .* version 2\.safehouse$/)
    save.dispatch(4)
    expect((await SaveFile.open(NEXT_TALLY, file)).journal.state.total).toBe(9)
    expect(backupsOf(file).map(String)).toEqual([text])
    expect((await SaveFile.open(TALLY, file)).cause).toContain('newer Safehouse')
  })

  test('that another draft upgraded is refused, and its backup is named', async () => {
    const file = oldFile()
    await SaveFile.open({ ...NEXT_TALLY, draft: 1 }, file)
    const upgraded = contentOf(file)
    for (const draft of [2, undefined]) {
      const { cause } = await SaveFile.open({ ...NEXT_TALLY, draft }, file)
      expect(cause).toContain(`“${listBackups(file)[0].name}”`)
    }
    expect(contentOf(file)).toBe(upgraded)
  })

  test('is left alone if it cannot be backed up', async () => {
    const file = oldFile()
    fs.writeFileSync(path.join(path.dirname(file), 'Backups'), 'A file is in the folder’s way')
    expect((await SaveFile.open(NEXT_TALLY, file)).cause).toContain('upgraded first')
    expect(contentOf(file)).toBe(text)
  })

  test('is left alone if its upgrade fails the schema', async () => {
    const file = oldFile()
    const faulty = { ...NEXT_TALLY, migrations: { 2: { state: (old) => old } } }
    expect((await SaveFile.open(faulty, file)).cause).toContain('cannot be opened')
    expect(contentOf(file)).toBe(text)
  })
})
