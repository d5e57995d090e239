import { z } from 'zod'
import { Id, tagged, Time } from '../../core/fields'
import { isContainer } from '../../core/is-equal'
import { entryAt } from '../../journal/contents'
import type { JournalEntry } from '../../journal/entry'
import { patched } from '../../journal/patches'
import type { Campaign } from '../campaign'
import type { CampaignJournal } from '../driver'

// Two copies of a campaign begin with the same lines. This finds what each has done since.

/** The command of a join's closing line. It names the other copy's last line, so that none is asked about twice. */
export const CopyJoined = tagged('copy-joined', {
  last: z.strictObject({ seq: z.int().min(0), at: Time }),
  /** Each player of the other copy who was found to be one of ours. */
  matched: z.record(Id, Id),
})
export type CopyJoined = z.infer<typeof CopyJoined>

/** The last thing that one copy did with an action: doing it, redoing it or undoing it. */
export interface Change {
  /** The same for an action in any copy. */
  key: string
  /** The action's `do` line. */
  action: JournalEntry
  isUndoing: boolean
  seq: number
  at: string
  before: Campaign
  after: Campaign
}

export interface Branch {
  journal: CampaignJournal
  /** In the order in which they were made. */
  changes: Map<string, Change>
  /** The lines after the fork that were written in an older format, which cannot be moved. */
  older: JournalEntry[]
  joins: CopyJoined[]
}

export const typeOf = ({ command }: Pick<JournalEntry, 'command'>): unknown =>
  isContainer(command) ? command.type : null

/** A copied line keeps all of these. Its number, checksum and patches may differ. */
const identityOf = ({ at, kind, match, command, photo }: JournalEntry): string =>
  JSON.stringify([at, kind, match, command, photo?.name])

/** How many lines, with the header, two copies have in common. */
export function commonLength(one: CampaignJournal, other: CampaignJournal): number {
  const [ours = [], theirs = []] = [one, other].map(({ contents }) => contents.lines)
  const isSame = (seq: number) =>
    ours[seq] === theirs[seq] || identityOf(one.entry(seq)) === identityOf(other.entry(seq))
  let length = 1
  while (length < Math.min(ours.length, theirs.length) && isSame(length)) length++
  return length
}

/** Throws if a line's patches do not lead back, as in a file that was edited by hand. */
export function branchOf(journal: CampaignJournal, fork: number): Branch {
  const { contents } = journal
  const first = Math.max(fork, contents.spans[0].seq + 1)
  const latestFirst = new Map<string, Change>()
  const joins: CopyJoined[] = []
  let after = journal.state
  for (let seq = journal.lastSeq; seq >= first; seq--) {
    const line = entryAt(contents, seq)
    if (line.kind === 'photo') continue
    const action = line.target === null ? line : entryAt(contents, line.target)
    const isUndoing = line.kind === 'undo'
    const before = patched(after, isUndoing ? action.patches : action.inverse)
    if (!before) throw new Error(`Action ${seq} cannot be read back.`)
    const key = identityOf(action)
    const joined = CopyJoined.safeParse(action.command).data
    if (joined) joins.push(joined)
    else if (!latestFirst.has(key)) {
      latestFirst.set(key, { key, action, isUndoing, seq, at: line.at, before, after })
    }
    after = before
  }
  const older = Array.from({ length: first - fork }, (_, index) => journal.entry(fork + index))
  return {
    journal,
    changes: new Map([...latestFirst].reverse()),
    older: older.filter(({ kind }) => kind !== 'photo' && kind !== 'snapshot'),
    joins,
  }
}

/** The last line of `branch` that a join into `other` has already dealt with. */
function lastJoined({ journal }: Branch, other: Branch): number {
  const named = other.joins
    .map(({ last }) => last)
    .filter(({ seq, at }) => seq > 0 && seq <= journal.lastSeq && journal.entry(seq).at === at)
  return Math.max(0, ...named.map(({ seq }) => seq))
}

/** What `branch` has done that `other` lacks. Of an action that both have touched, the later word counts. */
export function newsOf(branch: Branch, other: Branch, fork: number): Change[] {
  const joined = lastJoined(branch, other)
  const wasInForce = ({ action }: Change) =>
    action.seq < fork && other.journal.contents.history.isInForce(action.seq)
  return [...branch.changes.values()].filter((change) => {
    if (change.seq <= joined) return false
    const known = other.changes.get(change.key)
    if (known) return known.isUndoing !== change.isUndoing && known.at < change.at
    return change.isUndoing === wasInForce(change)
  })
}

export const reversed = (change: Change): Change => ({
  ...change,
  isUndoing: !change.isUndoing,
  before: change.after,
  after: change.before,
})
