import { execFileSync, spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { flipFuses, FuseV1Options, FuseVersion, getCurrentFuseWire } from '@electron/fuses'
import { GAMES } from '@shared/games/list'
import { App, expect, ROOT, test } from '../support/app'
import { pdfText } from '../support/pdf'
import { toolsOf } from '@shared/games/tools'

const [OFF, ON] = ['0', '1'].map((state) => state.charCodeAt(0))
const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : []
const withoutDisplay = { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '' }

function expectNotices(file: string) {
  const text = fs.readFileSync(file, 'utf8')
  const shipped = ['hono', '@hono/node-server', 'uqr', 'dexie', '@fontsource-variable/inter']
  for (const name of shipped) expect(text).toContain(`\n## ${name}`)
  expect(text).toContain(
    fs.readFileSync(path.join(ROOT, 'node_modules/dexie/NOTICE'), 'utf8').trim(),
  )
}

test.skip(process.platform !== 'linux', 'These unpack the Linux archive and use its shell')
test.setTimeout(900_000)

test('the packaged app, unpacked elsewhere, has its fuses set, plays and prints', async () => {
  execFileSync(process.execPath, ['build/package.js', '--folder'], { cwd: ROOT })
  const app = new App()
  const archive = fs.readdirSync(path.join(ROOT, 'dist')).find((name) => name.endsWith('.tar.gz'))
  const home = path.join(app.scratch, 'opt')
  fs.mkdirSync(home)
  execFileSync('tar', ['-xzf', path.join(ROOT, 'dist', archive), '-C', home])
  const program = path.join(home, 'Safehouse', 'safehouse')

  expect(await getCurrentFuseWire(program)).toMatchObject({
    [FuseV1Options.RunAsNode]: OFF,
    [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: OFF,
    [FuseV1Options.EnableNodeCliInspectArguments]: OFF,
    [FuseV1Options.GrantFileProtocolExtraPrivileges]: OFF,
    [FuseV1Options.EnableEmbeddedAsarIntegrityValidation]: ON,
    [FuseV1Options.OnlyLoadAppFromAsar]: ON,
  })

  expectNotices(path.join(home, 'Safehouse/resources/licenses.md'))

  const run = (args, env = withoutDisplay) =>
    spawnSync(program, [...asRoot, ...args], { cwd: app.scratch, env, encoding: 'utf8' })
  const [game] = GAMES
  expect(run(['demo', game.id, 'Demo.safehouse']).status).toBe(0)
  expect(run(['check', 'Demo.safehouse'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Whole'),
  })
  expect(JSON.parse(run(['export', 'Demo.safehouse']).stdout).campaign.title).toBe(
    toolsOf(game).demo.title,
  )
  expect(run(['print', 'Demo.safehouse', 'pack.pdf'], process.env).status).toBe(0)
  expect(pdfText(path.join(app.scratch, 'pack.pdf'))).toContain(toolsOf(game).demo.title)

  // Playwright drives Electron through Node's inspector, so this copy alone gets it back.
  await flipFuses(program, {
    version: FuseVersion.V1,
    [FuseV1Options.EnableNodeCliInspectArguments]: true,
  })
  app.command = [program]
  app.flags = asRoot
  const file = path.join(app.scratch, 'Demo.safehouse')
  const page = await app.launch(file)
  const lines = () => fs.readFileSync(file, 'utf8').trim().split('\n').length
  const before = lines()
  await page.getByRole('main').locator('[aria-keyshortcuts="N"]').click()
  await expect.poll(lines).toBe(before + 1)
  expect(pdfText(await app.savePdf())).toContain('Standings')
  await app.quit()
  expect(app.errors).toEqual([])
  fs.rmSync(app.scratch, { recursive: true })
})

test('npm pack’s tarball installs a safehouse command that runs the command line and the app, and the rules', async () => {
  const app = new App()
  const npm = (cwd, ...args) =>
    execFileSync('npm', [...args, '--ignore-scripts', '--silent'], { cwd, encoding: 'utf8' })
  npm(ROOT, 'pack', '--pack-destination', app.scratch)
  const tarball = fs.readdirSync(app.scratch).find((name) => name.endsWith('.tgz'))
  fs.writeFileSync(path.join(app.scratch, 'package.json'), '{}')
  npm(app.scratch, 'install', '--prefer-offline', `./${tarball}`)

  const safehouse = (...args) =>
    spawnSync('node_modules/.bin/safehouse', args, { cwd: app.scratch, encoding: 'utf8' })
  const game = GAMES.at(-1)
  expect(safehouse('demo', game.id, 'Demo.safehouse').status).toBe(0)
  expect(safehouse('print', 'Demo.safehouse', 'pack.pdf').status).toBe(0)
  expect(pdfText(path.join(app.scratch, 'pack.pdf'))).toContain(toolsOf(game).demo.title)
  expect(fs.existsSync(path.join(app.scratch, 'node_modules/electron/install.js'))).toBe(true)

  expectNotices(path.join(app.scratch, 'node_modules/safehouse/out/licenses.md'))

  // The manual's own example plays a turn in plain Node, and is checked against the declarations.
  const manual = fs.readFileSync(path.join(ROOT, 'docs/rules-package.md'), 'utf8')
  const write = (name, text) => fs.writeFileSync(path.join(app.scratch, name), text)
  const node = (...args) =>
    spawnSync(process.execPath, args, { cwd: app.scratch, encoding: 'utf8' })
  write('example.mjs', /```js\n([^]*?)```/.exec(manual)[1])
  expect(node('example.mjs')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/2 damage[^]*playing/),
  })
  expect(safehouse('check', 'Tuesday.safehouse').stdout).toMatch(/In play: .*Dozer’s turn/)
  const leaks = `await import('safehouse/rules'); console.log(globalThis.__zod_globalConfig)`
  expect(node('--no-warnings', '--input-type=module', '-e', leaks).stdout).toContain('undefined')
  write(
    'typed.mts',
    `import { openSave, standings } from 'safehouse/rules'
    const opened = openSave('')
    // @ts-expect-error a name is not a number
    if (opened.ok) standings(opened.save).map(({ name }): number => name)`,
  )
  const options = ['--strict', '--noEmit', '--module', 'nodenext', '--lib', 'es2023']
  expect(
    node(path.join(ROOT, 'node_modules/typescript/bin/tsc'), ...options, 'typed.mts'),
  ).toMatchObject({ status: 0, stdout: '' })

  app.command = [app.command[0], path.join(app.scratch, 'node_modules/safehouse')]
  await app.launch()
  await app.openDemo(game.name)
  await app.quit()
  expect(app.errors).toEqual([])
  fs.rmSync(app.scratch, { recursive: true })
})
