import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { LIMITS } from '@shared/core/fields'
import { Library } from '../host/library'
import { contentOf, savedFile, scratch, SUBJECTS } from '../testing/saves'
import { backupFolder, listBackups } from './backups'
import { Settings } from './settings'
import { temporaryIn } from './temporaries'

afterEach(() => void vi.restoreAllMocks())

const [CAMPAIGN] = SUBJECTS
const OLD = contentOf('e2e/fixtures/version-2/adrenaline.safehouse').replace(
  /^((.*\n){6})[^]*/,
  '$1',
)

function oldFile(text = OLD) {
  const saved = savedFile(CAMPAIGN)
  fs.writeFileSync(saved.file, text)
  return saved
}

test('an upgrade that fails five times, and then works, leaves one backup', async () => {
  const { file, open } = oldFile()
  const { writeSync } = fs
  const full = vi.spyOn(fs, 'writeSync').mockImplementation((fd, bytes, ...rest) => {
    if (bytes.length !== Buffer.byteLength(OLD))
      throw Object.assign(new Error(), { code: 'ENOSPC' })
    return writeSync(fd, bytes, ...rest)
  })
  for (let attempt = 0; attempt < 5; attempt++) expect((await open()).cause).toContain('is full')
  expect([contentOf(file), listBackups(file).length]).toEqual([OLD, 1])
  full.mockRestore()
  expect((await open()).notice).toContain('upgraded')
  expect(listBackups(file).map((backup) => contentOf(backup.path))).toEqual([OLD])
})

test.skipIf(process.platform === 'win32').each([0o600, 0o664])(
  'an upgraded file and its backup have the permissions that it had',
  async (mode) => {
    const { file, open } = oldFile()
    fs.chmodSync(file, mode)
    await open()
    const files = [file, listBackups(file)[0].path]
    expect(files.map((one) => fs.statSync(one).mode & 0o777)).toEqual([mode, mode])
  },
)

test('an upgrade says that it set a torn last line aside', async () => {
  const { notice } = await oldFile(`${OLD}{"seq":6,"at":"20`).open()
  expect(notice).toMatch(/was upgraded.*only partly written/)
})

test('a file is left alone if its upgrade would be past the size limit', async () => {
  const { file, open } = oldFile()
  vi.spyOn(LIMITS, 'saveBytes', 'get').mockReturnValue(Buffer.byteLength(OLD))
  expect((await open()).cause).toContain('larger than the limit')
  expect(contentOf(file)).toBe(OLD)
})

test('what a kill left half-written goes at the next opening, but a live writer’s stays', async () => {
  const { file } = savedFile(CAMPAIGN)
  const folders = [path.dirname(file), backupFolder(file)]
  fs.mkdirSync(backupFolder(file), { recursive: true })
  function leftBy(pid, folder) {
    const temporary = temporaryIn(folder).replace(`-${process.pid}-`, `-${pid}-`)
    fs.writeFileSync(temporary, OLD)
    return temporary
  }
  const ended = spawnSync(process.execPath, ['-e', '']).pid
  const left = folders.map((folder) => leftBy(ended, folder))
  const live = leftBy(process.ppid, folders[0])
  const library = new Library(new Settings(path.join(scratch(), 'settings.json')), scratch())
  await library.openCampaign(file)
  expect([...left, live].filter(fs.existsSync)).toEqual([live])
})
