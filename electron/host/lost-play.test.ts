import fs from 'node:fs'
import path from 'node:path'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { demoCampaign } from '@shared/campaign/demo'
import { GAMES } from '@shared/games/list'
import { backUp, backupFolder, listBackups } from '../files/backups'
import { Checkpoints } from '../files/checkpoints'
import { bytesOf } from '../files/disk'
import { newOrigin } from '../files/origin'
import { Settings } from '../files/settings'
import { contentOf, savedFile, scratch, SUBJECTS, swapIn } from '../testing/saves'
import { openDemo } from './copies'
import { Host } from './host'
import { amend, discard, moveHere } from './housekeeping'
import { backupsOnOffer, keepVersion, restore } from './restoring'

afterEach(() => void vi.restoreAllMocks())

const [CAMPAIGN] = SUBJECTS
const toBin = async (file) => fs.rmSync(file, { recursive: true })
const backupTexts = (file) => listBackups(file).map((backup) => contentOf(backup.path))

/** A file of six actions on one laptop. A launch that is not closed has been killed. */
function laptop(subject = CAMPAIGN) {
  const saved = savedFile(subject)
  const { which } = subject
  const profile = scratch()
  function start() {
    const settings = new Settings(path.join(profile, 'settings.json'))
    const checkpoints = new Checkpoints(path.join(profile, 'Checkpoints'), 'build')
    return new Host(settings, path.dirname(saved.file), checkpoints)
  }
  async function launch(file = saved.file) {
    const host = start()
    const { library } = host
    const opening = await (which === 'campaign'
      ? library.openCampaign(file)
      : library.openCollection())
    async function run(command) {
      const { generation } = library.holder(which)
      expect(await host.dispatch('laptop', { which, generation, command })).toMatchObject({
        ok: true,
      })
      return contentOf(file)
    }
    return { host, library, opening, run, add: (n) => run(subject.command(n)) }
  }
  const inProfile = (words) =>
    fs
      .readdirSync(profile, { recursive: true, encoding: 'utf8' })
      .map((name) => path.join(profile, name))
      .filter((file) => fs.statSync(file).isFile() && contentOf(file).includes(words))
  const upTo = (seq) => bytesOf(saved.lines.slice(0, seq + 1))
  return { ...saved, profile, start, launch, inProfile, upTo }
}

describe.each(SUBJECTS)('the $which', (subject) => {
  const { which } = subject

  test('is backed up when it is closed, if it has changed', async () => {
    const { file, launch } = laptop(subject)
    ;(await launch()).host.close()
    expect(backupTexts(file)).toEqual([])
    const { host, add } = await launch()
    await add(7)
    const played = await add(8)
    host.close()
    expect(backupTexts(file)[0]).toBe(played)
  })

  describe.each([
    ['a quit', (host) => host.close()],
    ['a kill', () => {}],
  ])('after %s', (_, stop) => {
    test.each([
      ['an older copy', async ({ text }) => text],
      ['a copy that was played on elsewhere', playedElsewhere],
    ])('has its play back from under %s, though Backups went too', async (_, theirsOf) => {
      const here = laptop(subject)
      const { file, launch } = here
      const theirs = await theirsOf(here)
      const first = await launch()
      await first.add(7)
      const ours = await first.add(8)
      stop(first.host)
      swapIn(file, theirs)
      fs.rmSync(backupFolder(file), { recursive: true, force: true })

      await launch()
      const { library, opening } = await launch()
      expect(opening.rescued.last.seq).toBe(8)
      expect(backupTexts(file)).toEqual([ours])
      const restored = await restore(library, which, file, opening.rescued.name)
      expect(contentOf(restored.path)).toBe(ours)
      expect((await launch()).opening.rescued).toBeNull()
    })

    test('has its play back when its file is gone', async () => {
      const { file, launch } = laptop(subject)
      const first = await launch()
      await first.add(7)
      const ours = await first.add(8)
      stop(first.host)
      fs.rmSync(file)
      const { library, opening } = await launch()
      await restore(library, which, file, opening.backups[0].name)
      expect(contentOf(file)).toBe(ours)
    })
  })

  async function playedElsewhere({ text }) {
    const there = laptop(subject)
    fs.writeFileSync(there.file, text)
    const { add } = await there.launch()
    for (const n of [20, 21, 22]) await add(n)
    return contentOf(there.file)
  }

  test('says nothing of a copy that carries it on, and then watches that play too', async () => {
    const here = laptop(subject)
    await here.launch()
    swapIn(here.file, await playedElsewhere(here))
    expect((await here.launch()).opening.rescued).toBeNull()
    expect(backupTexts(here.file)).toEqual([])
    swapIn(here.file, here.text)
    expect((await here.launch()).opening.rescued.last.seq).toBe(9)
  })

  test('is asked about each lost version, and again about one that came back and went', async () => {
    const { file, text, launch } = laptop(subject)
    const first = await launch()
    await first.add(7)
    const longer = await first.add(8)
    swapIn(file, text)
    await (await launch()).add(9)
    swapIn(file, text)
    async function decline() {
      const { library, opening } = await launch()
      keepVersion(library, which)
      return opening.rescued?.last.seq
    }
    expect([await decline(), await decline(), await decline()]).toEqual([8, 7, undefined])
    swapIn(file, longer)
    await launch()
    swapIn(file, text)
    expect(await decline()).toBe(8)
  })
})

test('a campaign is backed up when another is opened', async () => {
  const { file, launch } = laptop()
  const { library, add } = await launch()
  const played = await add(7)
  await library.openCampaign(savedFile(CAMPAIGN).file)
  expect(backupTexts(file)).toEqual([played])
})

test('a campaign is backed up when an evening ends, and not at other play', async () => {
  const { file, launch } = laptop()
  const infection = GAMES.find(({ id }) => id === 'infection')
  const journal = demoCampaign(infection, newOrigin())
  const { lines } = journal.contents
  const end = lines.findIndex((line) => line.includes('"end-evening"'))
  fs.writeFileSync(file, bytesOf(lines.slice(0, end - 1)))
  const { run } = await launch()
  await run(journal.entry(end - 1).command)
  expect(backupTexts(file)).toEqual([])
  const played = await run(journal.entry(end).command)
  expect(backupTexts(file)).toEqual([played])
})

test('a tap syncs the save and nothing else, and goes on if the mirror cannot', async () => {
  const { profile, launch } = laptop()
  const { add } = await launch()
  const syncing = vi.spyOn(fs, 'fsyncSync')
  await add(7)
  expect(syncing).toHaveBeenCalledTimes(1)
  fs.rmSync(path.join(profile, 'Mirrors'), { recursive: true })
  await add(8)
})

test.each([4, 6])('restoring action %i as a copy leaves the original watched', async (seq) => {
  const { file, launch, upTo } = laptop()
  const backups = { 4: backUp(file, upTo(4)), 6: backUp(file, upTo(6)) }
  const { library } = await launch()
  await restore(library, 'campaign', file, path.basename(backups[seq]))
  swapIn(file, upTo(2))
  expect((await launch()).opening.rescued.last.seq).toBe(6)
})

test('restoring an old backup as a copy leaves a fuller one on offer', async () => {
  const { file, launch, upTo } = laptop()
  const old = backUp(file, upTo(4))
  await launch()
  swapIn(file, upTo(2))
  await restore((await launch()).library, 'campaign', file, path.basename(old))
  expect((await launch()).opening.rescued.last.seq).toBe(6)
})

test('lost play that cannot be backed up is told of, and kept until it can be', async () => {
  const { file, text, launch } = laptop()
  const ours = await (await launch()).add(7)
  swapIn(file, text)
  vi.spyOn(fs, 'copyFileSync').mockImplementationOnce(() => {
    throw Object.assign(new Error(), { code: 'ENOSPC' })
  })
  const { opening, add } = await launch()
  expect(opening.notice).toMatch(/lacks play.*disk is full/)
  await add(8)
  expect((await launch()).opening.rescued).not.toBeNull()
  expect(backupTexts(file)).toEqual([ours])
})

test('Home notices too: in its list of backups, and before it renames or moves', async () => {
  for (const act of [
    (library, file) => backupsOnOffer(library, 'campaign', file) && file,
    (library, file) => amend(library, file, { type: 'rename', title: 'New' }).then(() => file),
    async (library, file) => (await moveHere(library, file)).to,
  ]) {
    const { file, text, start, launch } = laptop()
    const ours = await (await launch()).add(7)
    swapIn(file, text)
    expect(backupTexts(await act(start().library, file))).toEqual([ours])
  }
})

test('a campaign on a lost stick comes back in the user’s folder', async () => {
  const { launch } = laptop()
  const { file } = savedFile(CAMPAIGN)
  const ours = await (await launch(file)).add(7)
  fs.rmSync(path.dirname(file), { recursive: true })
  const { library, opening } = await launch(file)
  const copy = await restore(library, 'campaign', file, opening.backups[0].name)
  expect([path.dirname(copy.path), contentOf(copy.path)]).toEqual([library.folder.path, ours])
  expect(fs.existsSync(path.dirname(file))).toBe(false)
})

test('a new campaign does not take the place of a lost one', async () => {
  const { file, launch, upTo } = laptop()
  const { library } = await launch()
  library.close()
  fs.rmSync(file)
  const made = await library.addCampaign('Tuesday', upTo(0))
  expect([path.basename(made.path), made.rescued]).toEqual(['Tuesday (2).safehouse', null])
})

test('neither an upgrade nor a demo’s reset is taken for lost play', async () => {
  const { file, launch } = laptop()
  const old = contentOf('e2e/fixtures/version-2/adrenaline.safehouse').trim().split('\n')
  fs.writeFileSync(file, bytesOf(old.slice(0, 5)))
  await launch()
  swapIn(file, bytesOf(old.slice(0, 9)))
  const { library, opening } = await launch()
  expect(opening.rescued).toBeNull()

  await openDemo(library, GAMES[0], false)
  library.campaign.file.dispatch(CAMPAIGN.command(7))
  expect((await openDemo(library, GAMES[0], true)).rescued).toBeNull()
})

test.each([
  ['under its own name', (file) => file],
  [
    'after it was renamed by hand',
    (file) => {
      const renamed = file.replace('Tuesday', 'Friday')
      fs.renameSync(file, renamed)
      return renamed
    },
  ],
])('no file of the profile holds a campaign that is deleted %s', async (_, place) => {
  const { file, start, launch, inProfile } = laptop()
  const { host, run } = await launch()
  await run({ type: 'add-player', id: 'spy', name: 'MARKER' })
  host.close()
  expect(inProfile('MARKER')).toHaveLength(2)
  await discard(start().library, place(file), toBin)
  expect(inProfile('MARKER')).toEqual([])
})
