import { entryAt, type Contents } from './contents'
import { storeEntry, type JournalEntry } from './entry'
import { currentVersionsOf, type JournalKind } from './kind'
import { reseal, seal, unseal, type Checksum, type Header } from './lines'
import { difference } from './patches'
import { upgrade, versionsOf, type Versions } from './versions'

function describe(from: Versions, to: Versions): string {
  return from.version === to.version
    ? 'Upgraded for this version of Safehouse'
    : `Upgraded from save format version ${from.version} to ${to.version}`
}

/**
 * The same log under a header that names the present versions, and one more line, which patches the
 * state into its upgrade. The old lines stay as they were written, but for their checksums, so the
 * lines up to any point are a whole file that can be upgraded again.
 */
export function upgradedLines<State, Command>(
  kind: JournalKind<State, Command>,
  old: Contents<unknown>,
  checksum: Checksum,
): { lines: string[]; sum: number; snapshot: string } {
  const [first = '', ...rest] = old.lines
  const { format, holds, at, state } = unseal<Header>(first)
  const [from] = old.spans
  const { version, games } = old.spans.at(-1) ?? from
  const current = currentVersionsOf(kind, old.state)
  // A collection keeps the items of a game that this build lacks, so it keeps that game's version.
  const versions = { version: kind.version, games: { ...from.games, ...versionsOf(current).games } }
  const began = { version, games }
  const header: Header = { format, ...versions, draft: kind.draft, holds, began, at, state }

  // The state goes through JSON, so that it is the state that reopening will give.
  const next: unknown = JSON.parse(JSON.stringify(upgrade(current, 'state', old.state, from)))
  const snapshot: JournalEntry = {
    seq: old.lines.length,
    at: rest.length ? entryAt(old, rest.length).at : at,
    by: 'laptop',
    tap: null,
    kind: 'snapshot',
    target: null,
    match: null,
    reach: 'campaign',
    command: null,
    text: describe(from, versions),
    events: [],
    patches: difference(old.state, next),
    inverse: [],
    versions,
  }

  let sealed = seal(header, 0, checksum)
  const lines = [sealed.line]
  for (const line of rest) {
    sealed = reseal(line, sealed.sum, checksum)
    lines.push(sealed.line)
  }
  const { sum } = sealed
  return { lines, sum, snapshot: seal(storeEntry(snapshot), sum, checksum).line }
}
