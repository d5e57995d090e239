import { ensurePackages } from './steps/packages.js'
import { inRoot, run, scriptOf } from './steps/run.js'

ensurePackages()
process.env.FUZZ_RUNS ??= '10000'
process.env.FUZZ_STEPS ??= '1500'
// Each run tries something new. The seed is in the tests' titles, for running it again.
process.env.FUZZ_SEED ??= String(Date.now() % 1_000_000)
process.exitCode =
  run(process.execPath, [scriptOf('vitest'), 'run', '--project=fuzz']) ||
  run(process.execPath, [inRoot('build/e2e.js'), 'e2e/fuzz'])
