import { ensureBuilt } from './steps/bundle.js'
import { ensurePackages } from './steps/packages.js'
import { inRoot, run, scriptOf } from './steps/run.js'

ensurePackages()
// Some unit tests run the built command line.
ensureBuilt()
process.exitCode =
  run(process.execPath, [scriptOf('vitest'), 'run']) ||
  run(process.execPath, [inRoot('build/e2e.js')])
