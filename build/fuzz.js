import { ensurePackages } from './steps/packages.js'
import { run, scriptOf } from './steps/run.js'

ensurePackages()
process.env.FUZZ_RUNS ??= '10000'
process.exitCode = run(process.execPath, [scriptOf('vitest'), 'run', '.fuzz.test.ts'])
