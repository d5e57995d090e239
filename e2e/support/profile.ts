import fs from 'node:fs'
import path from 'node:path'
import { expect, type App } from './app'

function holds(file: string, text: string): boolean {
  try {
    const bytes = fs.readFileSync(file)
    return (['utf8', 'utf16le'] as const).some((encoding) => bytes.includes(text, 0, encoding))
  } catch {
    // A running app replaces and locks its files.
    return false
  }
}

/** The files in the profile, or in one of its folders, that hold this text as UTF-8 or UTF-16. */
export const profileFilesWith = (app: App, text: string, folder = '') =>
  fs
    .readdirSync(app.profile, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => path.relative(app.profile, path.join(parentPath, name)))
    .filter((file) => file.startsWith(folder) && holds(path.join(app.profile, file), text))

/** Waits until a draft with this text is on disk. */
export const expectDraft = (app: App, text: string) =>
  expect.poll(() => profileFilesWith(app, text, 'Drafts').join()).toMatch(/\.json$/)
