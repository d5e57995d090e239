import { readFileSync } from 'node:fs'
import { crc32 } from 'node:zlib'
import { Journal } from '../../journal/journal'
import { read } from '../../journal/testing/toy'
import { CAMPAIGN_JOURNAL } from '../campaign-journal'

/** A file that the release of a format version wrote. */
export const released = (name, version = 1) =>
  readFileSync(new URL(`../../../e2e/fixtures/version-${version}/${name}`, import.meta.url), 'utf8')

export function opened(text, kind = CAMPAIGN_JOURNAL) {
  const found = read(kind, text)
  if (found.status !== 'whole') throw new Error(found.cause)
  return new Journal(kind, found.contents, crc32)
}
