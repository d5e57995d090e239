import fs from 'node:fs'
import path from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { backUp, backupFolder } from '../files/backups'
import { Settings } from '../files/settings'
import { savedFile, scratch, SUBJECTS, swapIn } from '../testing/saves'
import { Library } from './library'
import { backupsOnOffer } from './restoring'

afterEach(() => void vi.restoreAllMocks())

function withBackup() {
  const saved = savedFile(SUBJECTS[0])
  const backup = backUp(saved.file, Buffer.from(saved.text), '', new Date(2020, 0))
  const settings = new Settings(path.join(scratch(), 'settings.json'))
  return { ...saved, backup, library: new Library(settings, path.dirname(saved.file)) }
}

/** The files take no room on the disk, as a sync program's placeholders do. */
function takeNoRoom(...files) {
  const { statSync } = fs
  vi.spyOn(fs, 'statSync').mockImplementation((file, ...rest) => {
    const stat = statSync(file, ...rest)
    return files.includes(file) ? Object.assign(stat, { blocks: 0 }) : stat
  })
}

test('the hidden twins that a Mac writes on a stick are not offered as backups', () => {
  const { file, backup, library } = withBackup()
  const name = path.basename(backup)
  fs.writeFileSync(path.join(backupFolder(file), `._${name}`), '\0\x05\x16\x07Mac OS X')
  expect(backupsOnOffer(library, 'campaign', file).map((one) => one.name)).toEqual([name])
})

test.each(['UNKNOWN', 'EDEADLK', 'ETIMEDOUT'])(
  'a save that gives %s may be only in the cloud, and is not taken for a damaged one',
  async (code) => {
    const { file, library } = withBackup()
    const reading = vi
      .spyOn(fs.promises, 'readFile')
      .mockRejectedValue(Object.assign(new Error(code), { code }))
    expect((await library.openCampaign(file)).cause).toMatch(/only in the cloud.*try again/)
    expect(await library.summarise(file)).toBe('out of reach')
    reading.mockRestore()
    expect((await library.summarise(file)).summary.title).toBe('Test')
    fs.writeFileSync(file, 'Damaged')
    expect(await library.summarise(file)).toBeNull()
  },
)

test('a backup that is only in the cloud is listed, but not read to open or back up its save', async () => {
  const { file, backup, library } = withBackup()
  takeNoRoom(backup)
  const opening = vi.spyOn(fs, 'openSync')
  expect((await library.openCampaign(file)).status).toBe('open')
  for (let count = 0; count < 6; count++) library.campaign.file.backUp()
  const listed = { name: path.basename(backup), last: null, isInCloud: true }
  expect(backupsOnOffer(library, 'campaign', file).at(-1)).toMatchObject(listed)
  fs.writeFileSync(file, 'Damaged')
  expect((await library.openCampaign(file)).backups.at(-1)).toMatchObject(listed)
  expect(opening.mock.calls.map(([name]) => name)).not.toContain(backup)
})

test('on a disk that counts no room at all, a backup with lost play is still offered', async () => {
  const { file, backup, library, lines } = withBackup()
  swapIn(file, `${lines.slice(0, -1).join('\n')}\n`)
  takeNoRoom(file, backup)
  expect(fs.statSync(file).size).toBeGreaterThan(1024)
  expect((await library.openCampaign(file)).rescued.name).toBe(path.basename(backup))
})

test('the open campaign is summarised from its file once a sync program has replaced that', async () => {
  const { file, library, lines } = withBackup()
  await library.openCampaign(file)
  swapIn(file, `${lines.slice(0, 2).join('\n')}\n`)
  expect((await library.summarise(file)).summary.players).toHaveLength(1)
})
