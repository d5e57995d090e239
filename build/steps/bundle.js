import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { ensurePackages } from './packages.js'
import { inRoot, runQuietly, scriptOf } from './run.js'

const FOLDERS = ['shared', 'electron', 'renderer', 'docs']
const SETTINGS = [
  'electron.vite.config.js',
  'build/chunks.js',
  'build/licenses.js',
  'build/manual.js',
  'build/rules.js',
  'build/phone.js',
  'package.json',
  'package-lock.json',
]
const STAMP = inRoot('out', 'sources.sha256')

function fingerprint() {
  const sources = FOLDERS.flatMap((folder) =>
    readdirSync(inRoot(folder), { recursive: true, encoding: 'utf8' }).map((name) =>
      path.join(folder, name),
    ),
  )
  const hash = createHash('sha256')
  for (const file of [...SETTINGS, ...sources].sort()) {
    const stat = statSync(inRoot(file))
    if (stat.isFile() && !file.endsWith('.test.ts'))
      hash.update(`${file} ${stat.mtimeMs} ${stat.size}\n`)
  }
  return hash.digest('hex')
}

export const forgetBuild = () => rmSync(STAMP, { force: true })

/** Builds if a source has changed. An installed copy has no sources, and comes built. */
export function ensureBuilt() {
  if (!existsSync(inRoot('electron.vite.config.js'))) return
  const sources = fingerprint()
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === sources) return
  ensurePackages()
  forgetBuild()
  runQuietly(process.execPath, [scriptOf('electron-vite'), 'build'])
  runQuietly(process.execPath, [inRoot('build/phone.js')])
  runQuietly(process.execPath, [inRoot('build/rules.js')])
  runQuietly(process.execPath, [inRoot('build/licenses.js')])
  writeFileSync(STAMP, sources)
}
