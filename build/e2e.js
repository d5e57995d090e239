import { ensureBuilt } from './steps/bundle.js'
import { runWithElectron } from './steps/electron.js'
import { scriptOf } from './steps/run.js'
import { ensureTestTools } from './steps/test-tools.js'

ensureBuilt()
await ensureTestTools()
const playwright = scriptOf('@playwright/test', 'playwright')
process.exitCode = runWithElectron([playwright, 'test', ...process.argv.slice(2)])
