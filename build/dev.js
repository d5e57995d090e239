import { forgetBuild } from './steps/bundle.js'
import { readyRuntime, runWithElectron } from './steps/electron.js'
import { ensurePackages } from './steps/packages.js'
import { scriptOf } from './steps/run.js'

ensurePackages()
// The development build replaces what is in `out`.
forgetBuild()
const runtime = readyRuntime()
const args = ['dev', '--watch', '--', ...runtime.flags, ...process.argv.slice(2)]
process.exitCode = runWithElectron([scriptOf('electron-vite'), ...args], runtime)
