import { readFileSync } from 'node:fs'
import { crc32 } from 'node:zlib'
import { expect, test } from 'vitest'
import { opened, released } from './campaign/testing/released'
import * as rules from './index'
import { AT } from './journal/testing/toy'
import { checksum } from './rules/handles'

test('the public names are these, and the manual has each', () => {
  const names = [
    'GAMES',
    'applyCommand',
    'beginCampaign',
    'careers',
    'exportCampaign',
    'matchReport',
    'openSave',
    'readCards',
    'redo',
    'reportMarkdown',
    'saveText',
    'standings',
    'undo',
  ]
  expect(Object.keys(rules).sort()).toEqual(names)
  const manual = readFileSync(new URL('../docs/rules-package.md', import.meta.url), 'utf8')
  expect(names.filter((name) => !manual.includes(`| \`${name}`))).toEqual([])
})

test.each(rules.GAMES)('a released save of $name is read, changed and written', ({ id }) => {
  const { save } = rules.openSave(released(`${id}.safehouse`))
  const exported = JSON.parse(released(`${id}.export.json`))
  expect(rules.exportCampaign(save)).toMatchObject(exported)
  expect(rules.standings(save)).toMatchObject(exported.standings)
  expect(rules.careers(save)[0].rows.length).toBeGreaterThan(0)
  const [match] = Object.values(exported.campaign.matches)
  expect(rules.reportMarkdown(rules.matchReport(save, match.id))).toContain('## Result')
  expect(rules.matchReport(save, 'constructor')).toBeNull()

  expect(rules.applyCommand(save, { type: 'rename', title: 'Żółć 🧟' }, AT).ok).toBe(true)
  expect([rules.undo(save, AT).ok, rules.undo(save, AT).ok, rules.redo(save, AT).ok]).toEqual([
    true,
    false,
    true,
  ])
  const journal = opened(rules.saveText(save))
  expect([journal.state.title, journal.entry(journal.lastSeq).by]).toEqual(['Żółć 🧟', 'program'])
})

test('bad input is refused or thrown with its cause', async () => {
  const about = { game: rules.GAMES[0].id, id: 'club', title: 'Club', at: AT }
  expect(rules.openSave('%PDF-1.4').message).toContain('a PDF')
  expect((await rules.readCards(new Uint8Array())).ok).toBe(false)
  expect(rules.applyCommand(rules.beginCampaign(about), { type: 'fly' }, AT).ok).toBe(false)
  expect(() => rules.beginCampaign({ ...about, title: ' ' })).toThrow('blank')
  expect(() => rules.beginCampaign({ ...about, at: 'Tuesday' })).toThrow('toISOString')
  expect(() => rules.standings({ game: about.game })).toThrow('not a save')
})

test('its checksum is the app’s', () => {
  expect(checksum('Żółć 生存者 🧟', 0xfedcba98)).toBe(crc32('Żółć 生存者 🧟', 0xfedcba98))
})
