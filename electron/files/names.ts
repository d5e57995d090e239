import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'

export const CAMPAIGN_EXTENSION = '.safehouse'
export const COLLECTION_FILE = 'Collection.safehouse-collection'

const MAX_BYTES = 100
const WINDOWS_DEVICE = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)/i

/** A file name, without its extension, that is legal on Windows, macOS and Linux. */
export function safeStem(title: string): string {
  const plain = title
    .normalize('NFC')
    .replace(/[<>:"/\\|?*\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, ' ')
    .replace(/\s+/g, ' ')
  let short = ''
  for (const char of plain) {
    if (Buffer.byteLength(short + char) > MAX_BYTES) break
    short += char
  }
  const stem = short.replace(/^[. ]+|[. ]+$/g, '') || 'Untitled'
  return WINDOWS_DEVICE.test(stem) ? `_${stem}` : stem
}

/** A path that no file has, even on a disk that ignores letter case, and none of `reserved`. */
export function freePath(
  folder: string,
  stem: string,
  extension: string,
  reserved: string[] = [],
): string {
  const fold = (name: string) => name.normalize('NFC').toLowerCase()
  const taken = new Set([...namesIn(folder), ...reserved].map(fold))
  let name = stem + extension
  for (let copy = 2; taken.has(fold(name)); copy++) name = `${stem} (${copy})${extension}`
  return path.join(folder, name)
}

/** What the profile calls the things that it keeps for a save. */
export const profileNameOf = (file: string): string =>
  createHash('sha256').update(file).digest('hex').slice(0, 32)

/** Empty for a folder that is missing or closed to us. */
export function namesIn(folder: string): string[] {
  try {
    return fs.readdirSync(folder)
  } catch {
    return []
  }
}
