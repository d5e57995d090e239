import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { afterAll, describe, expect, test } from 'vitest'
import { GAMES } from '@shared/games/list'
import { swollenWorkbook } from '@shared/games/project-z/testing/workbooks'
import { toolsOf } from '@shared/games/tools'

const ROOT = path.resolve(import.meta.dirname, '../..')
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'safehouse-cli-'))
afterAll(() => fs.rmSync(folder, { recursive: true }))

// As `npm run` leaves it when typed in another folder; and with no display, which these never need.
const env = {
  ...process.env,
  INIT_CWD: folder,
  npm_package_json: path.join(ROOT, 'package.json'),
  DISPLAY: '',
}
const cli = (...args) =>
  spawnSync(process.execPath, ['build/cli.js', ...args], {
    cwd: ROOT,
    env,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  })
const read = (name) => fs.readFileSync(path.join(folder, name), 'utf8')
const write = (name, text) => fs.writeFileSync(path.join(folder, name), text)

describe.each(GAMES)('$name', ({ id, name }) => {
  test('demo, check and export', () => {
    const file = `${id}.safehouse`
    expect(cli('demo', id, file).status).toBe(0)
    const checked = cli('check', file)
    expect(checked).toMatchObject({ status: 0, stderr: '' })
    expect(checked.stdout).toContain(`${toolsOf({ id }).demo.title} (${name})`)
    expect(checked.stdout).toContain('In play: ')
    const exported = cli('export', file).stdout
    expect(JSON.parse(exported)).toMatchObject({
      format: 'safehouse-export',
      version: 1,
      campaign: { game: id },
    })
    expect(cli('export', file, '--out', 'out.json')).toMatchObject({ status: 0, stdout: '' })
    expect(read('out.json')).toBe(exported)
  })

  test('cases prints each line’s result', () => {
    const home = path.join(ROOT, 'shared/games', id)
    const file = path.join(
      home,
      fs.readdirSync(home, { recursive: true }).find((one) => one.endsWith('.jsonl')),
    )
    const parse = (text) =>
      text
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line))
    const cases = parse(fs.readFileSync(file, 'utf8'))
    write(
      'cases.jsonl',
      cases.map(({ kind, given }) => JSON.stringify({ kind, given })).join('\r\n'),
    )
    expect(parse(cli('cases', 'cases.jsonl').stdout)).toEqual(cases.map((one) => one.expect))
  })
})

test('a bad case keeps its line, and is named', () => {
  write('bad.jsonl', '{"kind":"chess/mate","given":{}}\nnot json\n')
  const { status, stdout, stderr } = cli('cases', 'bad.jsonl')
  expect([status, stdout.trim().split('\n').length]).toEqual([1, 2])
  expect(stderr).toContain('line 1: there is no kind of case called chess/mate')
})

test('no command overwrites a save', () => {
  cli('demo', GAMES[0].id, 'kept.safehouse')
  const before = read('kept.safehouse')
  expect(cli('demo', GAMES[0].id, 'kept.safehouse')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('there already'),
  })
  expect(cli('export', 'kept.safehouse', '--out', 'kept.safehouse').status).toBe(1)
  expect(read('kept.safehouse')).toBe(before)
})

test('a save is known by its contents, whatever its name', () => {
  cli('demo', GAMES[0].id, 'source.safehouse')
  cli('demo', GAMES[0].id, 'other.safehouse.bak')
  const before = read('other.safehouse.bak')
  expect(cli('export', 'source.safehouse', '--out', 'other.safehouse.bak').status).toBe(1)
  expect(read('other.safehouse.bak')).toBe(before)
  const exportAgain = () => cli('export', 'source.safehouse', '--out', 'again.json').status
  expect([exportAgain(), exportAgain()]).toEqual([0, 0])
})

test('check names damage by its line, and changes nothing', () => {
  cli('demo', GAMES[0].id, 'whole.safehouse')
  const lines = read('whole.safehouse').split('\n')
  const damaged = {
    'Line 5 is out of order': lines.toSpliced(4, 1).join('\n'),
    'cut short': lines.join('\n').slice(0, -30),
  }
  for (const [cause, text] of Object.entries(damaged)) {
    write('damaged.safehouse', text)
    expect(cli('check', 'damaged.safehouse')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(cause),
    })
    expect(read('damaged.safehouse')).toBe(text)
  }
})

test.each([
  [['check', 'missing.safehouse'], 1, 'is not there'],
  [['check', '.'], 1, 'a folder'],
  [['demo', 'chess', 'x.safehouse'], 1, 'no game called chess'],
  [['print', 'x.safehouse', 'x.pdf', '--paper', 'a3'], 1, 'a4 or letter'],
  [['check'], 2, 'Usage: safehouse check FILE'],
  [['check', 'x', '--loud'], 2, 'check has no option --loud.'],
  [['export', 'x', '--out'], 2, '--out needs a value after it.'],
  [['chekc', 'x'], 2, 'no command called chekc'],
])('%j exits with %i and says why', (args, status, cause) => {
  expect(cli(...args)).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(cause) })
})

describe('cards', () => {
  const sample = (name) => path.join(ROOT, 'shared/games/project-z/testing', name)

  test('reads a workbook as it reads the CSV', () => {
    const { stdout } = cli('cards', sample('cards.csv'))
    expect(JSON.parse(stdout)).toHaveLength(5)
    expect(cli('cards', sample('sheets/cards.xlsx'))).toMatchObject({
      status: 0,
      stdout,
      stderr: '',
    })
  })

  test.each([
    ['windows-1251', [], 'Медсестра'],
    ['windows-1250', ['--encoding', 'windows-1250'], 'Pielęgniarka z Łodzi'],
  ])('reads %s, and says so', (encoding, options, title) => {
    const { stdout, stderr } = cli('cards', sample(`sheets/${encoding}.csv`), ...options)
    expect(JSON.parse(stdout)).toMatchObject([{ title }])
    expect(stderr.toLowerCase()).toContain(`read as ${encoding}`)
  })

  test('refuses a workbook that unpacks past the limit, in a heap of 256 MB', () => {
    write('swollen.xlsx', swollenWorkbook())
    const args = ['--max-old-space-size=256', 'build/cli.js', 'cards', 'swollen.xlsx']
    expect(spawnSync(process.execPath, args, { cwd: ROOT, env, encoding: 'utf8' })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('unpacks to over the limit of 16 MB'),
    })
  }, 60_000)
})

test('check refuses five million empty objects in one line, in a heap of 256 MB', () => {
  write('crowded.safehouse', `{"format":"safehouse","state":[${'{},'.repeat(5_000_000)}{}]}\n`)
  const args = ['--max-old-space-size=256', 'build/cli.js', 'check', 'crowded.safehouse']
  expect(spawnSync(process.execPath, args, { cwd: ROOT, env, encoding: 'utf8' })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Line 1 holds more than 1000000 objects and lists'),
  })
}, 60_000)
