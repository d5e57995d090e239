import { ensureBuilt } from './steps/bundle.js'
import { runWithElectron } from './steps/electron.js'
import { ensureTestTools } from './steps/linux.js'
import { scriptOf } from './steps/run.js'

ensureBuilt()
ensureTestTools()
const playwright = scriptOf('@playwright/test', 'playwright')
process.exitCode = runWithElectron([playwright, 'test', ...process.argv.slice(2)])
