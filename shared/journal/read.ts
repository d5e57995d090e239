import { LIMITS } from '../core/fields'
import { addLine, type Contents } from './contents'
import { readEntry } from './entry'
import { readHeader } from './header'
import { currentVersionsOf, type JournalKind } from './kind'
import { parseLine, verify, type Checksum } from './lines'
import { upgradedLines } from './migrate'
import { patchInPlace } from './patches'
import { describeStranger } from './recognise'
import { pastLimit, splitLines, type Line } from './split'
import { unreadable, type Unreadable } from './unreadable'
import { isNewer, isOlder, readVersions, type CurrentVersions } from './versions'

export interface Whole<State> {
  status: 'whole'
  contents: Contents<State>
  /** A last line that was cut short, and is not in `contents`. */
  torn: Line | null
  /** The format version that the text's last lines have, if `contents` are their upgrade. */
  upgradedFrom: number | null
}

export interface ReadOptions {
  /**
   * A checkpoint of the text's first lines. The caller has checked that they are the same lines.
   * If it comes with its `lines`, they are all that there are, and the text is only the header.
   */
  known?: (Omit<Contents<unknown>, 'lines'> & { lines?: string[] }) | null
  /** The upgrade will not be stored, so it need not be tried on every replay frame. */
  isReadOnly?: boolean
}

/** Replays one line onto `contents`, or says what is wrong with it. */
function take(
  current: CurrentVersions,
  contents: Contents<unknown>,
  line: string,
  checksum: Checksum,
) {
  const stored = parseLine(line)
  if (!stored) return 'is damaged'
  if (stored.seq !== contents.lines.length) return 'is out of order: a line is missing or repeated'
  const sum = verify(line, stored.sum, contents.sum, checksum)
  if (sum === null) return 'does not match its checksum: it was changed'
  const entry = readEntry(stored, contents.spans[0].version, false)
  if (!entry) return 'is not a possible action'
  if (entry.kind === 'snapshot') {
    entry.versions = readVersions(entry.versions)
    const isPossible =
      entry.versions && isOlder(contents.spans[0], current) && !isNewer(entry.versions, current)
    if (!isPossible) return 'is an upgrade that never was'
  }
  if (!patchInPlace(contents.state, entry.patches)) return 'does not fit the lines before it'
  return addLine(contents, entry, { line, sum }) ? null : 'is not a possible action'
}

const CHARACTERS_PER_STEP = 100_000

/**
 * Whether a last line is a torn write. One that holds a whole action has only lost its line end.
 */
const isCutShort = (line: string) =>
  !/,"sum":"[0-9a-f]{8}"./.test(line) && !pastLimit(line) && !parseLine(line)

/** Brings `contents` to the present versions, and says whether that could be done. */
function bringUp<S, C>(kind: JournalKind<S, C>, contents: Contents<unknown>, checksum: Checksum) {
  try {
    const { snapshot, ...resealed } = upgradedLines(kind, contents, checksum)
    Object.assign(contents, resealed)
    // The upgrade's line goes through the usual reader, as it will on reopening.
    const current = currentVersionsOf(kind, contents.state)
    return !(pastLimit(snapshot) ?? take(current, contents, snapshot, checksum))
  } catch {
    return false
  }
}

/** Replays a save's patches, never its rules. It yields its progress, from 0 to 1, as it goes. */
export function* readJournal<State, Command>(
  kind: JournalKind<State, Command>,
  text: string,
  checksum: Checksum,
  { known, isReadOnly }: ReadOptions = {},
): Generator<number, Whole<State> | Unreadable> {
  const lines = splitLines(text)
  if (!lines) return unreadable(`This file has more lines than the limit of ${LIMITS.actions}.`)
  const begun = readHeader(kind, lines[0]?.text ?? '', checksum)
  if (!begun) return unreadable(describeStranger(text))
  if ('status' in begun) return begun

  const current = currentVersionsOf(kind, begun.state)
  const knownCount = known?.matches.length ?? 0
  const knownLines = lines.slice(0, knownCount).map((line) => line.text)
  const contents = (known ? { lines: knownLines, ...known } : begun) as Contents<State>
  const rest = lines.slice(contents.lines.length)
  const last = rest.at(-1)
  const torn = last && isCutShort(last.text) ? last : null
  let nextStep = CHARACTERS_PER_STEP
  for (const line of torn ? rest.slice(0, -1) : rest) {
    const problem = pastLimit(line.text) ?? take(current, contents, line.text, checksum)
    if (problem) return unreadable(`Line ${line.number} ${problem}.`, contents.lines)
    if (line.start < nextStep) continue
    nextStep = line.start + CHARACTERS_PER_STEP
    yield (0.9 * line.start) / text.length
  }

  const [span] = contents.spans
  const upgradedFrom = isOlder(span, current) ? span.version : null
  const cannotUpgrade = `This version ${span.version} file holds something that cannot be upgraded.`
  if (upgradedFrom !== null && !bringUp(kind, contents, checksum)) return unreadable(cannotUpgrade)
  const isChecked = contents.lines.length === knownCount
  for (const problem of isChecked ? [] : kind.checkWhole(contents.state)) {
    if (problem)
      return unreadable(`This ${kind.holds} cannot be opened. ${problem}`.replace(/\.?$/, '.'))
    yield 0.95
  }
  if (upgradedFrom !== null && !isReadOnly) {
    for (const problem of kind.checkPast?.({ contents, current }) ?? []) {
      if (problem) return unreadable(`${cannotUpgrade} ${problem}`)
      yield 0.97
    }
  }
  return { status: 'whole', contents, torn, upgradedFrom }
}

/** Runs a reader to its end without a pause. */
export function runToEnd<Result>(steps: Generator<unknown, Result>): Result {
  for (;;) {
    const step = steps.next()
    if (step.done) return step.value
  }
}
