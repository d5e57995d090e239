import { headerOnly, type Contents } from './contents'
import { currentVersionsOf, type JournalKind } from './kind'
import { FORMAT, parseLine, verify, type Checksum } from './lines'
import { pastLimit } from './split'
import { unreadable, type Unreadable } from './unreadable'
import { isNewer, readVersions } from './versions'

const UPDATE = 'Update Safehouse to open it.'

/** The journal that line 1 begins. Null if the line is no save's at all. */
export function readHeader<State, Command>(
  kind: JournalKind<State, Command>,
  line: string,
  checksum: Checksum,
): Contents<unknown> | Unreadable | null {
  const limit = pastLimit(line)
  if (limit) return unreadable(`Line 1 ${limit}, so this is not a save that Safehouse wrote.`)
  const header = parseLine(line)
  const broken = unreadable(
    'Line 1 is damaged, or was edited. Open the original, or a copy from the Backups folder.',
  )
  if (header?.format !== FORMAT) return line.startsWith(`{"format":"${FORMAT}"`) ? broken : null
  const { version, holds, draft, state } = header
  if (Number.isInteger(version) && Number(version) > kind.version && holds === kind.holds) {
    return unreadable(
      `This file has save format version ${version}, from a newer Safehouse; this one reads up to version ${kind.version}. ${UPDATE}`,
    )
  }
  const sum = verify(line, header.sum, 0, checksum)
  const newest = readVersions(header)
  const began = header.began ? readVersions(header.began) : newest
  if (sum === null || !newest || !began) return broken
  if (holds !== kind.holds) {
    const other = holds === 'collection' ? 'a collection' : 'another kind of Safehouse file'
    return unreadable(
      `This file is ${other}, not a ${kind.holds}. A collection is used by putting it in your Safehouse folder.`,
    )
  }
  if (draft !== (version === kind.version ? kind.draft : undefined)) {
    const cause = `This file was written by another trial build of save format version ${version}, and only that build can read it.`
    return { ...unreadable(cause), isOtherDraft: true }
  }
  const current = currentVersionsOf(kind, state)
  if (isNewer(newest, current)) {
    return unreadable(`This file holds a game as a newer Safehouse stores it. ${UPDATE}`)
  }
  return isNewer(began, current) ? broken : headerOnly(state, { line, sum }, began)
}
