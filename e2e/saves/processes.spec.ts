import { spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { GAMES } from '../../shared/games/list'
import { playedCampaign } from '../../shared/campaign/testing/played'
import { act, textOf } from '../../shared/journal/testing/toy'
import { cli, expect, test } from '../support/app'
import { CAMPAIGN, COLLECTION, GAME, withTwoActions } from './journals'
import { toolsOf } from '@shared/games/tools'

test('deleting the whole profile loses neither campaign nor collection', async ({ app }) => {
  await withTwoActions(app, CAMPAIGN)
  await withTwoActions(app, COLLECTION)
  await app.quit()
  expect(fs.readdirSync(app.profile)).toContain('IndexedDB')
  fs.rmSync(app.profile, { recursive: true, maxRetries: 5 })
  await app.launch()
  await app.page.getByRole('button', { name: /^Tuesday/ }).click()
  for (const journal of [CAMPAIGN, COLLECTION]) {
    await journal.show(app)
    await expect(journal.added(app)).toHaveCount(2)
  }
})

test('a second launch hands its file to the first, and ends', async ({ app }) => {
  const { executablePath, args, env } = app.launchOptions
  for (const [index, game] of GAMES.slice(0, 2).entries()) {
    const name = `Żółć ${index}.safehouse`
    cli('demo', game.id, path.join(app.scratch, name))
    const file = index ? pathToFileURL(path.join(app.scratch, name)).href : name
    const second = spawn(executablePath, [...args, file], {
      env,
      cwd: app.scratch,
      stdio: 'ignore',
    })
    expect(await once(second, 'exit')).toEqual([0, null])
    await expect(app.page.getByRole('banner')).toContainText(toolsOf(game).demo.title)
  }
  expect(app.electron.windows()).toHaveLength(1)
})

test('compiled code of another build, or from another path, is removed', async ({ app }) => {
  await app.quit()
  const compiled = path.join(app.profile, 'Compiled')
  fs.mkdirSync(path.join(compiled, 'older'), { recursive: true })
  await app.launch()
  await expect.poll(() => fs.readdirSync(compiled)).toEqual([expect.stringMatching(/^\w{16}$/)])
})

test('in a Wayland session it opens under X11, where it can place the display', async ({ app }) => {
  test.skip(process.platform !== 'linux' || !process.env.DISPLAY, 'This needs an X11 display')
  await app.quit()
  const { executablePath, args, env } = app.launchOptions
  // There is no compositor of this name, so a window can open only under X11.
  const session = { ...env, XDG_SESSION_TYPE: 'wayland', WAYLAND_DISPLAY: 'none' }
  fs.rmSync(app.profile, { recursive: true, maxRetries: 5 })
  const child = spawn(executablePath, args, { env: session, stdio: 'ignore' })
  const ended = once(child, 'exit')
  try {
    // Home opens its database only once it is on show.
    const database = path.join(app.profile, 'IndexedDB')
    await expect.poll(() => fs.existsSync(database), { timeout: 30_000 }).toBe(true)
  } finally {
    child.kill()
    await ended
  }
})

test('a crashed window comes back where it was', async ({ app }) => {
  await withTwoActions(app, CAMPAIGN)
  const address = app.page.url()
  // Playwright cannot follow a page through a crash, so main looks at it instead.
  const inPage = (script: string) =>
    app.electron.evaluate(
      ({ webContents }, code) => webContents.getAllWebContents()[0].executeJavaScript(code),
      script,
    )
  await app.electron.evaluate(async ({ webContents }) => {
    const [contents] = webContents.getAllWebContents()
    process.kill(contents.getOSProcessId(), 'SIGKILL')
    await new Promise((resolve) => contents.once('did-finish-load', resolve))
  })
  const players = () => inPage('document.querySelectorAll("[aria-label=Players] > li").length')
  await expect.poll(players).toBe(2)
  expect(await inPage('location.href')).toBe(address)
  await inPage('document.querySelector("[aria-label^=Undo]").click()')
  await expect.poll(players).toBe(1)
})

test('a big file shows its progress, and the window answers meanwhile', async ({ app }) => {
  const journal = playedCampaign(GAME)
  for (let count = 0; count < 20_000; count++)
    for (const step of ['undo', 'redo']) act(journal, step)
  fs.writeFileSync(await app.willChoose('Big.safehouse'), textOf(journal))
  // Each new value of the bar is followed by a question to main, to see if it answers in time.
  const seen = await app.page.evaluateHandle(() => {
    const seen = { values: [], answers: 0 }
    new MutationObserver(async () => {
      const value = document.querySelector('progress')?.value
      if (value === undefined || seen.values.includes(value)) return
      seen.values.push(value)
      await window.safehouse.request('summarise', { path: '' })
      if (document.querySelector('progress')) seen.answers++
    }).observe(document.body, { subtree: true, childList: true, attributes: true })
    return seen
  })
  await app.page.keyboard.press('ControlOrMeta+o')
  await app.page.getByRole('link', { name: 'Overview' }).waitFor()
  await expect(app.page.getByRole('progressbar')).toHaveCount(0)
  const { values, answers } = await seen.jsonValue()
  expect(values).toEqual(values.toSorted((a, b) => a - b))
  expect(answers).toBeGreaterThan(0)
})
