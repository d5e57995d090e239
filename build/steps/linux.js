import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { has, runQuietly, stop, tell } from './run.js'

const isLinux = process.platform === 'linux'
const isRoot = process.getuid?.() === 0

/** @param {string[]} packages */
function install(packages) {
  if (!packages.length) return
  if (!isRoot || !has('apt-get')) {
    stop(
      `System packages are missing. On Debian or Ubuntu, install them with:\n  sudo apt-get install ${packages.join(' ')}`,
    )
  }
  tell(`Installing ${packages.join(', ')}…`)
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  runQuietly('apt-get', ['update'], { env })
  runQuietly('apt-get', ['install', '-y', '--no-install-recommends', ...packages], { env })
}

/** @type {(program: string, args: string[]) => string} */
const outputOf = (program, args) => spawnSync(program, args, { encoding: 'utf8' }).stdout ?? ''

/** @param {string} executable */
function missingLibraries(executable) {
  if (!outputOf('ldd', [executable]).includes('not found')) return []
  // Newer releases renamed the sound library, and left its old name ambiguous.
  const sound = outputOf('apt-cache', ['show', 'libasound2t64']) ? 'libasound2t64' : 'libasound2'
  return ['libgtk-3-0', 'libnss3', 'libgbm1', sound]
}

export const needsDisplay = () => isLinux && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY

/**
 * Ubuntu 24.04 forbids the usual sandbox to unpackaged programs, which then need the helper.
 * @param {import('./runtime.js').Runtime} runtime
 */
function checkSandbox({ folder }) {
  const setting = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns'
  if (isRoot || !fs.existsSync(setting) || fs.readFileSync(setting, 'utf8').trim() !== '1') return
  const helper = path.join(folder, 'chrome-sandbox')
  const stat = fs.statSync(helper, { throwIfNoEntry: false })
  if (!stat || (stat.uid === 0 && stat.mode & 0o4000)) return
  stop(
    `This system lets Electron’s sandbox run only through its helper. Once, run:\n  sudo chown root "${helper}" && sudo chmod 4755 "${helper}"`,
  )
}

/**
 * Sees that Electron can start here.
 * @param {import('./runtime.js').Runtime} runtime
 */
export function ensureSystem(runtime) {
  if (!isLinux) return
  const lacksDisplay = needsDisplay() && !(has('xvfb-run') && has('xauth'))
  install([...missingLibraries(runtime.executable), ...(lacksDisplay ? ['xvfb', 'xauth'] : [])])
  checkSandbox(runtime)
}

/** The browser that plays a phone in the tests. */
export function findChromium() {
  const names = ['chromium', 'chromium-browser', 'google-chrome']
  const found = names.map((name) => outputOf('which', [name]).trim())
  return process.env.SAFEHOUSE_CHROMIUM ?? found.find(Boolean)
}

/** The tests read PDFs with Poppler, print names in many scripts, and play phones in Chromium. */
export function ensureLinuxTestTools() {
  const fonts = {
    'fonts-noto-cjk': ':lang=ja',
    'fonts-noto-color-emoji': ':charset=1f9df',
    'fonts-noto-core': 'Noto Sans Arabic',
  }
  const missingFonts = Object.entries(fonts).flatMap(([name, pattern]) =>
    outputOf('fc-list', [pattern]) ? [] : [name],
  )
  const missingPoppler = has('pdftotext') ? [] : ['poppler-utils']
  install([...missingPoppler, ...(findChromium() ? [] : ['chromium']), ...missingFonts])
}

/**
 * The program and arguments to run, under a virtual display where there is no real one.
 * @param {string} program
 * @param {string[]} args
 * @returns {[string, string[]]}
 */
export function onDisplay(program, args) {
  if (!needsDisplay()) return [program, args]
  return ['xvfb-run', ['-a', '-s', '-screen 0 1920x1080x24', program, ...args]]
}
