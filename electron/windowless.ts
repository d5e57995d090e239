import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { app } from 'electron'
import { COMMANDS } from './cli/commands'
import { runCommand } from './cli/run'
import { readPhoto } from './files/photos'
import { render } from './print/printer'
import { declarePages, servePages } from './windows/pages'

async function runAndExit(args: string[]): Promise<void> {
  declarePages()
  // Its own profile, so that it runs beside an open Safehouse.
  const profile = fs.mkdtempSync(path.join(os.tmpdir(), 'safehouse-'))
  app.setPath('userData', profile)
  app.on('window-all-closed', () => {})
  app.dock?.hide()
  const exitCode = await runCommand(args, async (job, journal) => {
    await app.whenReady()
    servePages((name) => readPhoto(journal, name))
    return render(job)
  })
  try {
    fs.rmSync(profile, { recursive: true, force: true })
  } catch {
    // Windows holds a profile's files until the process ends.
  }
  app.exit(exitCode)
}

/**
 * Runs one command of the command line, and ends. Electron is not ready until its entry stops
 * waiting, and with no display it then crashes. So this waits for any command that needs no window.
 */
export async function runWindowless(args: string[]): Promise<void> {
  const running = runAndExit(args)
  if (!COMMANDS.get(args[0] ?? '')?.needsWindow) await running
}
