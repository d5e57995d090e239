import { ensureBuilt } from './steps/bundle.js'
import { ensurePackages } from './steps/packages.js'
import { inRoot, run, scriptOf, stop } from './steps/run.js'

// Every test is in exactly one suite. vitest.config.js and playwright.config.js each have a project
// for it: `.fuzz.` and `.release.` in a file's name, and `@tour` in a title, say which.
/** @type {Record<string, { unit: string[], screens: string }>} */
const SUITES = {
  quick: { unit: ['rules', 'app'], screens: 'tour' },
  rest: { unit: ['fuzz'], screens: 'rest' },
  release: { unit: ['release'], screens: 'release' },
}

const { unit, screens } =
  SUITES[process.argv[2] ?? ''] ?? stop(`Name a suite: ${Object.keys(SUITES).join(', ')}.`)

ensurePackages()
// Some unit tests run the built command line.
ensureBuilt()
process.exitCode =
  run(process.execPath, [scriptOf('vitest'), 'run', ...unit.map((name) => `--project=${name}`)]) ||
  run(process.execPath, [inRoot('build/e2e.js'), `--project=${screens}`])
