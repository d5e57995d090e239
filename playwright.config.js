import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: 'e2e',
  testMatch: process.env.SAFEHOUSE_SCREENSHOTS ? 'screenshots.ts' : '*.spec.ts',
  // Windows share one display and its keyboard focus.
  workers: 1,
  timeout: 240_000,
  expect: { timeout: 15_000 },
  forbidOnly: !!process.env.CI,
  reporter: 'list',
})
