import fs from 'node:fs'
import path from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { LIMITS } from '@shared/core/fields'
import { Settings } from '../files/settings'
import { contentOf, savedFile, scratch, SUBJECTS } from '../testing/saves'
import { openCopyAt } from './copies'
import { duplicate } from './housekeeping'
import { Library } from './library'
import { bringBack } from './restoring'

afterEach(() => void vi.restoreAllMocks())

const [CAMPAIGN] = SUBJECTS

function home(subject) {
  const saved = savedFile(subject)
  const folder = path.dirname(saved.file)
  const library = new Library(new Settings(path.join(scratch(), 'settings.json')), folder)
  return { ...saved, library, names: () => fs.readdirSync(folder) }
}

test('no copy is made that would be past the size limit', async () => {
  const { file, library, names } = home(CAMPAIGN)
  vi.spyOn(LIMITS, 'saveBytes', 'get').mockReturnValue(fs.statSync(file).size + 10)
  await library.openCampaign(file)
  await expect(duplicate(library, file)).rejects.toThrow('larger than the limit')
  const { cause } = await openCopyAt(library, library.campaign.file.journal, 6)
  expect(cause).toContain('larger than the limit')
  expect([names(), library.campaign.file.path]).toEqual([[CAMPAIGN.name], file])
})

test.each(SUBJECTS)('no $which is written that would not open', async (subject) => {
  const { file, text, lines, library, names } = home(subject)
  const from = { file, lines: lines.filter((_, seq) => seq !== 2) }
  const { cause } = await bringBack(library, subject.which, from, 'restored')
  expect(cause).toContain('would not have opened')
  expect([names(), contentOf(file)]).toEqual([[subject.name], text])
})
