import fs from 'node:fs'
import path from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { CAMPAIGN_JOURNAL } from '@shared/campaign/campaign-journal'
import { labelsOf } from '@shared/journal/log'
import { Checkpoints } from '../files/checkpoints'
import { readSave } from '../files/read-save'
import { Settings } from '../files/settings'
import { contentOf, savedFile, scratch, SUBJECTS } from '../testing/saves'
import { Host } from './host'

const [CAMPAIGN] = SUBJECTS

async function hosting(file, profile = scratch(), build = 'first') {
  const folder = path.join(profile, 'Checkpoints')
  const settings = new Settings(path.join(profile, 'settings.json'))
  const host = new Host(settings, path.dirname(file), new Checkpoints(folder, build))
  onTestFinished(() => void vi.restoreAllMocks())
  const opened = await host.inTurn((library) => library.openCampaign(file))
  const address = { which: 'campaign', generation: opened.generation }
  return {
    host,
    opened,
    address,
    profile,
    checkpoints: () => fs.readdirSync(folder).map((name) => path.join(folder, name)),
    add: (n, actor = 'laptop') =>
      host.dispatch(actor, { ...address, command: CAMPAIGN.command(n) }),
  }
}

test('every subscriber hears of each change in order, once it is on disk', async () => {
  const { file } = savedFile(CAMPAIGN)
  const { host, address, add } = await hosting(file)
  const heard = []
  vi.spyOn(console, 'error').mockImplementation(() => {})
  host.subscribe(() => expect.unreachable())
  const stop = host.subscribe(({ change }) => {
    const lastLine = JSON.parse(contentOf(file).trim().split('\n').at(-1))
    heard.push([change.seq, change.kind, lastLine.seq, lastLine.by])
  })
  await Promise.all([add(7), add(7), add(8), host.step('laptop', { ...address, kind: 'undo' })])
  stop()
  await add(9)
  expect(heard).toEqual([
    [7, 'do', 7, 'laptop'],
    [8, 'do', 8, 'laptop'],
    [9, 'undo', 9, 'laptop'],
  ])
})

test('a command is refused from an actor with no leave, or for a file no longer open', async () => {
  const { file, text } = savedFile(CAMPAIGN)
  const { host, add } = await hosting(file)
  expect((await add(7, 'player:p1')).message).toContain('only at the laptop')
  void host.inTurn((library) => library.openCampaign(file))
  expect((await add(7)).message).toContain('opened meanwhile')
  expect(contentOf(file)).toBe(text)
})

describe('a checkpoint', () => {
  async function quitAfterPlay() {
    const { file } = savedFile(CAMPAIGN)
    const first = await hosting(file)
    await first.add(7)
    await first.host.step('laptop', { ...first.address, kind: 'undo' })
    first.host.close()
    /** Opens it again, and says whether its state had to be checked. */
    async function reopen(build) {
      const checking = vi.spyOn(CAMPAIGN_JOURNAL, 'checkWhole').mockClear()
      const again = await hosting(file, first.profile, build)
      const wasRead = checking.mock.calls.length > 0
      const { contents } = await readSave(CAMPAIGN_JOURNAL, file)
      expect(again.host.library.campaign.file.journal.contents).toEqual(contents)
      expect(JSON.parse(again.opened.state)).toEqual(contents.state)
      expect(again.opened.labels).toEqual(labelsOf(again.host.library.campaign.file.journal))
      return { ...again, wasRead }
    }
    return { ...first, file, reopen }
  }

  test('stands in for the lines that it covers, and later lines are replayed', async () => {
    const { reopen } = await quitAfterPlay()
    const second = await reopen()
    expect(second.wasRead).toBe(false)
    await second.add(8)
    expect((await reopen()).wasRead).toBe(true)
  })

  test('gives the page any letters whole, and is not given again after a change', async () => {
    const { reopen } = await quitAfterPlay()
    const rename = ({ host, address }, title) =>
      host.dispatch('laptop', { ...address, command: { type: 'rename', title } })
    const title = 'Zoë’s 生存 🧟 \\u0041'
    const second = await reopen()
    await rename(second, title)
    second.host.close()
    const third = await reopen()
    expect([third.wasRead, JSON.parse(third.opened.state).title]).toEqual([false, title])
    await rename(third, 'Later')
    const { state, latest } = third.host.library.campaign.describe()
    expect(JSON.parse(state).title).toBe('Later')
    expect(latest).toContain('Later')
  })

  test('is not used by another build', async () => {
    const { reopen } = await quitAfterPlay()
    expect((await reopen('second')).wasRead).toBe(true)
  })

  test.each([
    ['changed', (bytes) => Buffer.from(bytes.toString('latin1').replace('Test', 'Text'), 'latin1')],
    ['cut', (bytes) => bytes.subarray(0, 3)],
  ])('is not used once it is %s', async (_, harm) => {
    const { checkpoints, reopen } = await quitAfterPlay()
    const [checkpoint] = checkpoints()
    fs.writeFileSync(checkpoint, harm(fs.readFileSync(checkpoint)))
    expect((await reopen()).wasRead).toBe(true)
  })

  test('goes when its campaign does', async () => {
    const { file, host, checkpoints } = await quitAfterPlay()
    expect(checkpoints()).toHaveLength(1)
    fs.rmSync(file)
    host.library.dropStrays()
    expect(checkpoints()).toEqual([])
  })
})
