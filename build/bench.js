import { ensureBuilt } from './steps/bundle.js'
import { runWithElectron } from './steps/electron.js'
import { ensurePackages } from './steps/packages.js'
import { inRoot, run } from './steps/run.js'

const parts = process.argv.slice(2)
// The balance is played in memory, with no app.
const needsApp = parts.join() !== 'balance'
if (needsApp) ensureBuilt()
else ensurePackages()
// Only now is Vite sure to be installed.
const { bundleBench } = await import('./bench/bundle.js')
await bundleBench()
const args = [inRoot('out/bench/run.js'), ...parts]
process.exitCode = needsApp ? runWithElectron(args) : run(process.execPath, args)
