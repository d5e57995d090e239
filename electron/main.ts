import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { app, dialog } from 'electron'
import { keepCompiled } from './compile-cache'
import { preferX11 } from './x11'

// The entry is small, so that Node's compile cache is on before the rest is compiled.

/** Chromium's own switches, which a launcher or a test may put anywhere on the line. */
const RUNTIME_SWITCH =
  /^--(no-sandbox|disable-[\w-]+|enable-[\w-]+|user-data-dir|inspect|remote-debugging-port|ozone-platform|log-level)(=|$)/

function userArguments(): string[] {
  const args = process.argv.slice(1).filter((arg) => !RUNTIME_SWITCH.test(arg))
  // Unpackaged, the first argument is the app's own folder.
  return process.defaultApp ? args.slice(1) : args
}

/** This file names each of the others by a hash of its contents, so its own hash stands for all. */
const buildHash = () =>
  createHash('sha256')
    .update(fs.readFileSync(import.meta.filename))
    .digest('hex')

/** A package made from a runtime that lacks GPU libraries says so, and would otherwise draw nothing. */
function drawsInSoftware(): boolean {
  const manifest = fs.readFileSync(path.join(app.getAppPath(), 'package.json'), 'utf8')
  return JSON.parse(manifest).drawsInSoftware === true
}

if (app.isPackaged && drawsInSoftware()) app.commandLine.appendSwitch('disable-gpu')
const args = userArguments()
// A campaign's name has a dot in it and a command has none, so most launches never load the commands.
const mayBeCommand = /^(-|[a-z]+$)/i.test(args[0] ?? '')

// Electron is not ready until these waits are over, so they need no display.
if (mayBeCommand && (await import('./cli/run')).isCommand(args)) {
  const { runWindowless } = await import('./windowless')
  await runWindowless(args)
} else {
  preferX11()
  const build = buildHash()
  keepCompiled(path.join(app.getPath('userData'), 'Compiled'), build)
  const { runDesktop } = await import('./desktop')
  runDesktop(args, build).catch((error: Error) => {
    dialog.showErrorBox(
      'Safehouse could not start',
      `Your campaigns are untouched. The cause: ${error.message}`,
    )
    app.exit(1)
  })
}
