import os from 'node:os'
import { defineConfig } from '@playwright/test'

const RELEASE = '*.release.spec.ts'
/** In the title of each test that `npm test` runs: a game's main job, at the laptop or by phone. */
const TOUR = /@tour/

export default defineConfig({
  testDir: 'e2e',
  projects: process.env.SAFEHOUSE_SCREENSHOTS
    ? [{ name: 'screenshots', testMatch: 'screenshots.ts' }]
    : [
        { name: 'tour', testMatch: '*.spec.ts', testIgnore: RELEASE, grep: TOUR },
        { name: 'rest', testMatch: '*.spec.ts', testIgnore: RELEASE, grepInvert: TOUR },
        { name: 'release', testMatch: RELEASE },
      ],
  // Windows on one display share its keyboard focus and clipboard, so each worker needs its own.
  workers: process.env.SAFEHOUSE_VIRTUAL_DISPLAY ? Math.min(4, os.availableParallelism()) : 1,
  timeout: 240_000,
  expect: { timeout: 15_000 },
  forbidOnly: !!process.env.CI,
  reporter: 'list',
})
