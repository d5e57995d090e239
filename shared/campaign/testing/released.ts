import { existsSync, readFileSync } from 'node:fs'
import { crc32 } from 'node:zlib'
import { GAMES } from '../../games/list'
import { Journal } from '../../journal/journal'
import { read } from '../../journal/testing/toy'
import { CAMPAIGN_JOURNAL } from '../campaign-journal'

const fixture = (name, version) =>
  new URL(`../../../e2e/fixtures/version-${version}/${name}`, import.meta.url)

/** A file that the release of a format version wrote. */
export const released = (name, version = 1) => readFileSync(fixture(name, version), 'utf8')

/** The games that a format version's release had. A game that came later has no save of it. */
export const gamesReleasedIn = (version) =>
  GAMES.filter(({ id }) => existsSync(fixture(`${id}.safehouse`, version)))

export function opened(text, kind = CAMPAIGN_JOURNAL) {
  const found = read(kind, text)
  if (found.status !== 'whole') throw new Error(found.cause)
  return new Journal(kind, found.contents, crc32)
}
