import { ensureBuilt } from './steps/bundle.js'
import { runWithElectron } from './steps/electron.js'
import { scriptOf } from './steps/run.js'

ensureBuilt()
process.env.SAFEHOUSE_SCREENSHOTS = '1'
process.exitCode = runWithElectron([scriptOf('@playwright/test', 'playwright'), 'test'])
