import { faultsAfterJoin } from '../invariants'
import { aliasesBetween, withAliases } from './aliases'
import { removeRepeatedAwards } from './awards'
import { reversed, type Change, type CopyJoined } from './fork'
import type { Answers, Ask } from './questions'
import { renumberedBetween, withNumbers } from './renumbering'
import { doubleClaims, doublePlayings, type Copy, type Rivalry } from './rivalries'
import {
  breakMergeRings,
  mergeNamesakes,
  removeRepeats,
  restoreThoseWhoPlayed,
  rewordCopies,
} from './twins'
import { matchesToCheck, newProblems } from './wording'
import { JoinWriter, type PhotoSource } from './writer'

export interface JoinOptions {
  now: string
  answers?: Answers
  /** A photo of either copy, if it is what its name says. */
  photoOf: PhotoSource
}

/** Their changes with our ids and numbers, and the numbers that had to change. */
function translated(ours: Copy, theirs: Copy, rivalries: Rivalry[]) {
  const { state } = ours.journal
  const twinOf = (change: Change) =>
    rivalries.find((one) => one.isOursKept && !one.matchId && one.theirs.includes(change))
      ?.ours[0] ?? ours.changes.get(change.key)
  const dropped = rivalries.flatMap((one) => (one.isOursKept ? [] : one.ours))
  const numbers = renumberedBetween(ours, theirs, twinOf, dropped)
  const readIds = withAliases(aliasesBetween(state, theirs.journal.state))
  const readNumbers = withNumbers(state, numbers)
  const read = (change: Change): Change => ({
    ...change,
    before: readNumbers(readIds(change.before)),
    after: readNumbers(readIds(change.after)),
  })
  return { read, numbers }
}

/** Writes their changes, and takes back those of ours that lost. Gives what would not fit. */
function bringIn(
  writer: JoinWriter,
  news: Change[],
  rivalries: Rivalry[],
  read: (change: Change) => Change,
) {
  const takeBack = (changes: Change[]) =>
    changes.toReversed().forEach((change) => writer.apply(reversed(change), true))
  for (const { ours, theirs, isOursKept, matchId } of rivalries) {
    if (!isOursKept) takeBack(ours)
    else if (matchId) {
      // The playing that does not count is written and undone, so that the Log has it.
      const isOfMatch = ({ action }: Change) =>
        action.match === matchId && action.reach !== 'campaign'
      const [kept = [], dropped = []] = [ours, theirs.map(read)].map((all) => all.filter(isOfMatch))
      if (![...ours, ...theirs].every((one) => one.action.match === null || isOfMatch(one)))
        continue
      takeBack(kept)
      takeBack(dropped.filter((change) => !writer.apply(change)))
      for (const change of kept) writer.apply(change)
    }
  }
  const lost = new Set(rivalries.flatMap(({ theirs, isOursKept }) => (isOursKept ? theirs : [])))
  return news
    .filter((change) => !lost.has(change))
    .flatMap((change) => {
      const problem = writer.apply(read(change))
      return problem ? `“${change.action.text}” cannot be brought in. ${problem}` : []
    })
}

/** Writes the other copy's news after our own lines, and closes the join. */
export function joinCopies(ours: Copy, theirs: Copy, ask: Ask, { now, photoOf }: JoinOptions) {
  const outset = { ours: ours.journal.state, theirs: theirs.journal.state }
  const playings = doublePlayings(ours, theirs, ask)
  const standing = (news: Change[], side: 'ours' | 'theirs') =>
    news.filter((change) =>
      playings.every((one) => one.isOursKept === (side === 'ours') || !one[side].includes(change)),
    )
  const claims = doubleClaims(
    standing(ours.news, 'ours'),
    standing(theirs.news, 'theirs'),
    outset.ours,
    ask,
  )
  const rivalries = [...playings, ...claims]
  const { read, numbers } = translated(ours, theirs, rivalries)
  const writer = new JoinWriter(ours, ours.news, now, photoOf)
  for (const text of bringIn(writer, theirs.news, rivalries, read)) {
    ask({
      id: text.slice(0, 500),
      text,
      choices: [{ id: 'ours', label: 'Leave it out' }],
      chosen: 'ours',
    })
  }
  breakMergeRings(writer)
  const restored = restoreThoseWhoPlayed(writer, outset)
  const matched = mergeNamesakes(writer, outset, ask)
  removeRepeats(writer, outset, ask)
  removeRepeatedAwards(writer, outset)
  rewordCopies(writer)
  const { lastSeq: seq } = theirs.journal
  const command: CopyJoined = {
    type: 'copy-joined',
    last: { seq, at: theirs.journal.entry(seq).at },
    matched,
  }
  const problem = writer.write({ command, text: 'Another copy is brought in' })
  if (problem) throw new Error(problem)
  const notes = [
    ...[...writer.clashes].map(
      ([text, keptBoth]) =>
        `Changed in both copies, so ${keptBoth ? 'both texts are kept' : 'the later change counts'}: ${text}`,
    ),
    ...restored.map(
      (name) => `${name} was removed in one copy, but played in the other, and stays.`,
    ),
    ...matchesToCheck(writer.state, outset.ours, numbers),
    ...faultsAfterJoin(
      ours.journal,
      writer.state,
      writer.journal.entry(writer.journal.lastSeq),
    ).map((fault) => `Put this right before you play on: ${fault}`),
    ...newProblems(writer.state, Object.values(outset)),
  ]
  return { journal: writer.journal, notes }
}
