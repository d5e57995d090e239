import { ensureSystem, onDisplay } from './linux.js'
import { ROOT, run } from './run.js'
import { findRuntime } from './runtime.js'

export function readyRuntime() {
  const runtime = findRuntime()
  ensureSystem(runtime)
  return runtime
}

/** Editors built on Electron leave a variable set that would turn ours into plain Node. */
const environment = (extra) => ({ ...process.env, ELECTRON_RUN_AS_NODE: undefined, ...extra })

/** Runs the built app from the user's own folder, and gives its exit code. */
export function runApp(args) {
  const { executable, flags } = readyRuntime()
  const cwd = process.cwd()
  return run(...onDisplay(executable, [ROOT, ...flags, ...args]), { cwd, env: environment() })
}

/** Runs a Node script that launches Electron itself, telling it which and how. */
export function runWithElectron(args, runtime = readyRuntime()) {
  const env = environment({
    ELECTRON_OVERRIDE_DIST_PATH: runtime.folder,
    ELECTRON_EXEC_PATH: runtime.executable,
    SAFEHOUSE_ELECTRON_FLAGS: runtime.flags.join(' '),
  })
  return run(...onDisplay(process.execPath, args), { env })
}
