import { ensureBuilt } from './steps/bundle.js'
import { runWithElectron } from './steps/electron.js'
import { inRoot } from './steps/run.js'

ensureBuilt()
// Only now is Vite sure to be installed.
const { bundleBench } = await import('./bench/bundle.js')
await bundleBench()
process.exitCode = runWithElectron([inRoot('out/bench/run.js'), ...process.argv.slice(2)])
