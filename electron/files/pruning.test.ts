import fs from 'node:fs'
import path from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { total } from '@shared/core/total'
import { contentOf, savedFile, SUBJECTS } from '../testing/saves'
import { backUp, listBackups } from './backups'

const [CAMPAIGN] = SUBJECTS

function setClock(month, day) {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2026, month - 1, day, 20) })
  onTestFinished(() => void vi.useRealTimers())
}

const namesOf = (file) => listBackups(file).map(({ name }) => name.replace(/ 20.00.00|\.\w+$/g, ''))

test('backups stay within four times the save, and each is the start of it', async () => {
  const { file, open } = savedFile(CAMPAIGN)
  const save = await open()
  for (let game = 10; game < 40; game++) {
    setClock(1 + Math.floor(game / 8), 1 + (game % 8))
    save.dispatch(CAMPAIGN.command(game))
    expect(save.backUp()).toBeNull()
    const backups = listBackups(file)
    expect(total(backups.map(({ size }) => size))).toBeLessThanOrEqual(4 * fs.statSync(file).size)
    expect(contentOf(backups[0].path)).toBe(contentOf(file))
    for (const backup of backups)
      expect(contentOf(file).startsWith(contentOf(backup.path))).toBe(true)
  }
  expect(namesOf(file).slice(0, 4)).toEqual([
    '2026-05-08',
    '2026-05-07',
    '2026-04-08',
    '2026-03-08',
  ])
})

test('a wrong clock costs no new backup, and copies from an upgrade or the user stay', async () => {
  const { file, text, open } = savedFile(CAMPAIGN)
  const save = await open()
  setClock(1, 1)
  const upgrade = backUp(file, Buffer.from(text), 'version 1')
  fs.writeFileSync(path.join(path.dirname(upgrade), 'Mine.safehouse'), text)
  for (const day of [11, 12, 13, 14, 15, 2]) {
    setClock(3, day)
    save.backUp()
  }
  expect(namesOf(file)).toEqual([
    'Mine',
    '2026-03-15',
    '2026-03-14',
    '2026-03-13',
    '2026-03-02',
    '2026-01-01 version 1',
  ])
})

test('a backup with play that the save has lost is never pruned', async () => {
  const { file, text, lines, open } = savedFile(CAMPAIGN)
  setClock(3, 1)
  backUp(file, Buffer.from(text))
  fs.writeFileSync(file, `${lines.slice(0, 2).join('\n')}\n`)
  const save = await open()
  for (const day of [2, 3, 4, 5, 6]) {
    setClock(3, day)
    save.backUp()
  }
  const oldest = listBackups(file).at(-1)
  expect([oldest.reason, contentOf(oldest.path)]).toEqual(['rescued', text])
})

test('a backup that cannot be read just now is kept, and pruned once it can be', async () => {
  const { file, text, open } = savedFile(CAMPAIGN)
  const save = await open()
  setClock(3, 1)
  const inCloud = backUp(file, Buffer.from(text))
  const { openSync } = fs
  const offline = vi.spyOn(fs, 'openSync').mockImplementation((name, ...rest) => {
    if (name === inCloud) throw Object.assign(new Error(), { code: 'EIO' })
    return openSync(name, ...rest)
  })
  onTestFinished(() => offline.mockRestore())
  for (const day of [2, 3, 4, 5, 6]) {
    setClock(3, day)
    save.backUp()
  }
  expect(fs.existsSync(inCloud)).toBe(true)
  offline.mockRestore()
  save.backUp()
  expect(fs.existsSync(inCloud)).toBe(false)
})
