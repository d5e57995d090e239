import fs from 'node:fs'
import path from 'node:path'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { contentOf, savedFile, scratch, SUBJECTS, swapIn } from '../testing/saves'
import { createFile } from './disk'

afterEach(() => void vi.restoreAllMocks())

const { fsyncSync, writeSync } = fs
const failWith = (code) => () => {
  throw Object.assign(new Error(code), { code })
}

describe.each(SUBJECTS)('the $which', (subject) => {
  const next = subject.command(9)
  async function opened() {
    const saved = savedFile(subject)
    const save = await saved.open()
    function expectUnsaved(words, isChanged = false) {
      const message = expect.stringContaining(words)
      expect(save.dispatch(next)).toEqual({ ok: false, kind: 'unsaved', isChanged, message })
      expect(save.journal.state).toEqual(saved.states.at(-1))
    }
    return { ...saved, save, expectUnsaved }
  }

  test('acknowledges an action only after its line is written and synced', async () => {
    const { file, save } = await opened()
    const synced = []
    vi.spyOn(fs, 'fsyncSync').mockImplementation((fd) => {
      fsyncSync(fd)
      synced.push([fs.fstatSync(fd).ino, contentOf(file), save.journal.lastSeq])
    })
    expect(save.dispatch(next).ok).toBe(true)
    expect(synced).toEqual([[fs.statSync(file).ino, String(save.bytes), save.journal.lastSeq - 1]])
  })

  test('rolls back an action whose sync fails, and can try again', async () => {
    const { file, text, save, expectUnsaved } = await opened()
    vi.spyOn(fs, 'fsyncSync').mockImplementationOnce(failWith('EIO'))
    expectUnsaved('fault')
    expect(contentOf(file)).toBe(text)
    expect(save.dispatch(next).ok).toBe(true)
    expect(contentOf(file)).toBe(String(save.bytes))
  })

  test('finishes a write that the system takes a few bytes at a time', async () => {
    const { file, save } = await opened()
    vi.spyOn(fs, 'writeSync').mockImplementation((fd, bytes, from, length, at) =>
      writeSync(fd, bytes, from, Math.min(length, 7), at),
    )
    expect(save.dispatch(next).ok).toBe(true)
    expect(contentOf(file)).toBe(String(save.bytes))
  })

  test('says that the disk is full', async () => {
    const { file, text, expectUnsaved } = await opened()
    vi.spyOn(fs, 'writeSync').mockImplementation(failWith('ENOSPC'))
    expectUnsaved('disk is full')
    expect(contentOf(file)).toBe(text)
  })

  test('leaves a read-only file alone until it is writable again', async () => {
    const { file, text, save, expectUnsaved } = await opened()
    fs.chmodSync(file, 0o444)
    expectUnsaved('read-only')
    expect(contentOf(file)).toBe(text)
    fs.chmodSync(file, 0o644)
    expect(save.dispatch(next).ok).toBe(true)
  })

  test.each([
    ['file is deleted', (file) => fs.rmSync(file)],
    ['file is renamed', (file) => fs.renameSync(file, `${file}.old`)],
    ['folder is deleted', (file) => fs.rmSync(path.dirname(file), { recursive: true })],
    ['folder is renamed', (file) => fs.renameSync(path.dirname(file), `${path.dirname(file)} 2`)],
  ])('says so when its %s', async (_, remove) => {
    const { file, expectUnsaved } = await opened()
    remove(file)
    expectUnsaved('not there')
    expect(fs.existsSync(file)).toBe(false)
  })

  describe.each([
    ['renamed over it', swapIn],
    ['written into it', fs.writeFileSync],
  ])('with another version %s', (_, put) => {
    test.each([
      ['a newer one', (text) => `${text}{"seq":7}\n`],
      ['an older one', (text) => text.replace(/.*\n$/, '')],
      ['an empty one', () => ''],
      ['one of the same size and ending', (text) => text.replace('2026', '2027')],
    ])('never overwrites %s', async (_, alter) => {
      const { file, text, expectUnsaved } = await opened()
      put(file, alter(text))
      fs.utimesSync(file, 1, 1)
      expectUnsaved('has changed the file', true)
      expect(contentOf(file)).toBe(alter(text))
    })

    test('goes on if it holds the same lines', async () => {
      const { file, text, save, open } = await opened()
      put(file, text.replaceAll('\n', '\r\n'))
      expect(save.dispatch(next).ok).toBe(true)
      expect((await open()).journal.state).toEqual(save.journal.state)
    })
  })

  // Windows does not let a file be renamed over while it is being written.
  test.skipIf(process.platform === 'win32')('notices a swap in mid-write', async () => {
    const { file, text, expectUnsaved } = await opened()
    vi.spyOn(fs, 'fsyncSync').mockImplementationOnce(() => swapIn(file, text))
    expectUnsaved('has changed the file', true)
  })
})

describe.each([
  ['with links', () => {}],
  ['without links', () => vi.spyOn(fs, 'linkSync').mockImplementation(failWith('EPERM'))],
])('a new file, on a disk %s', (_, setUp) => {
  test('gets its name only once it is whole, and never overwrites', () => {
    setUp()
    const file = path.join(scratch(), 'New')
    let isNamedEarly
    vi.spyOn(fs, 'fsyncSync').mockImplementationOnce(() => (isNamedEarly = fs.existsSync(file)))
    createFile(file, Buffer.from('first'))
    expect(() => createFile(file, Buffer.from('second'))).toThrow()
    expect([isNamedEarly, contentOf(file)]).toEqual([false, 'first'])
    expect(fs.readdirSync(path.dirname(file))).toEqual(['New'])
  })
})
