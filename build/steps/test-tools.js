import { spawnSync } from 'node:child_process'
import { ensureLinuxTestTools, findChromium } from './linux.js'
import { stop } from './run.js'

async function hasChrome() {
  const { chromium } = await import('@playwright/test')
  const browser = await chromium.launch({ channel: 'chrome' }).catch(() => null)
  await browser?.close()
  return !!browser
}

/** Installs what the Playwright tests need on Linux, and elsewhere says what is missing. */
export async function ensureTestTools() {
  if (process.platform === 'linux') return ensureLinuxTestTools()
  if (spawnSync('pdftotext', ['-v']).error) {
    stop(
      'The tests read PDFs with Poppler. Install it with `brew install poppler` or `conda install -c conda-forge poppler`, and put it on the PATH.',
    )
  }
  if (!findChromium() && !(await hasChrome())) {
    stop(
      'The tests play phones in Google Chrome. Install it, or set SAFEHOUSE_CHROMIUM to another Chromium’s program.',
    )
  }
}
