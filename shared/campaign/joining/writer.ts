import { isEqual } from '../../core/is-equal'
import type { Refused } from '../../core/outcome'
import { gameOf } from '../../games/list'
import type { JournalEntry, StoredPhoto } from '../../journal/entry'
import type { Pending } from '../../journal/journal'
import { difference, overlap, patched, type Patch } from '../../journal/patches'
import type { Campaign } from '../campaign'
import type { CampaignCommand } from '../commands'
import type { CampaignJournal } from '../driver'
import { typeOf, type Branch, type Change } from './fork'
import { matchPlayedIn, playedAs } from './playing'
import { threeWay, type Merging } from './three-way'

export type PhotoSource = (name: string) => StoredPhoto | undefined

type Line = Pick<JournalEntry, 'command' | 'text'> & Partial<JournalEntry>

const PHOTO_NAME = /(?<=")[0-9a-f]{64}(?=")/g

/** Writes a join's lines into a journal in memory. */
export class JoinWriter {
  readonly journal: CampaignJournal
  photos = 0
  /** The actions that met a change of ours, and whether both texts were kept. */
  readonly clashes = new Map<string, boolean>()
  /** What each line that may have to be undone did. */
  private readonly changeAt = new Map<number, Change>()
  private readonly seqOf = new Map<string, number>()

  constructor(
    ours: Branch,
    /** Our changes that the other copy lacks. */
    private readonly ourNews: Change[],
    private readonly now: string,
    private readonly photoOf: PhotoSource,
  ) {
    this.journal = ours.journal.copy()
    for (const change of ours.changes.values()) if (!change.isUndoing) this.note(change)
  }

  get state(): Campaign {
    return this.journal.state
  }

  /** Does here what a change did in its own copy. Gives the reason if it does not fit. */
  apply(change: Change, isTakingBack = false): string | null {
    const { action, isUndoing, at } = change
    if (isUndoing && this.undo(change, isTakingBack ? this.now : at)) return null
    const next = this.merged(change, isTakingBack)
    if (isUndoing) {
      const command = { type: 'copy-taken-back', at: action.at }
      const line = { command, text: `Taken back: ${action.text}`, match: action.match }
      return this.write(line, next)
    }
    // The action's own patches are shorter than any that are worked out, if they do the same.
    const isSame = (from: Campaign, patches: Patch[], to: Campaign) =>
      isEqual(patched(from, patches), to)
    const { patches, inverse } = action
    const fits = isSame(this.state, patches, next) && isSame(next, inverse, this.state)
    const before = this.state
    const problem = this.write({ ...action, ...(!fits && { patches: undefined }) }, next)
    const written = { ...action, seq: this.journal.lastSeq }
    if (!problem) this.note({ ...change, action: written, before, after: this.state })
    return problem
  }

  /** Runs one of the campaign's own commands. */
  run(command: CampaignCommand): string | null {
    return this.keep(this.journal.prepare(command, this.now))
  }

  /** Writes a line that turns the present state into `next`. */
  write(line: Line, next: Campaign = this.state): string | null {
    const { state } = this
    const patches = line.patches ?? difference(state, next)
    const inverse = line.patches ? (line.inverse ?? []) : difference(next, state)
    for (const name of JSON.stringify(patches).match(PHOTO_NAME) ?? []) {
      const photo = name in this.journal.contents.photos ? undefined : this.photoOf(name)
      const problem = photo && this.keep(this.journal.preparePhoto(photo, this.now))
      if (problem) return problem
      if (photo) this.photos++
    }
    const { at = this.now, by = 'laptop', match = null, reach = 'campaign', events = [] } = line
    const { command, text } = line
    const written = { at, by, match, reach, command, text, events, patches, inverse }
    return this.keep(this.journal.prepareCopied({ ...written, kind: 'do', target: null }))
  }

  private note(change: Change): void {
    this.changeAt.set(change.action.seq, change)
    this.seqOf.set(change.key, change.action.seq)
  }

  private keep(pending: Pending<Campaign> | Refused): string | null {
    if (!pending.ok) return pending.message
    this.journal.commit(pending)
    return null
  }

  /**
   * Undoes an action as Undo would, so that its report and replay lose it too. Notes and photos that
   * lie on top of it in its match are lifted off and put back. False if it cannot be reached.
   */
  private undo({ key, action }: Change, at: string): boolean {
    const { match, reach } = action
    if (match === null || reach === 'campaign') return false
    const wanted = this.seqOf.get(key) ?? action.seq
    const { history } = this.journal.contents
    const lifted: Change[] = []
    let isUndone = false
    while (!isUndone && history.isInForce(wanted)) {
      const target = history.target('undo', { match })
      const above = target === wanted ? undefined : this.changeAt.get(target ?? 0)
      if (target === null || (target !== wanted && (!above || matchPlayedIn(above)))) break
      const { text, inverse: patches, reach: itsReach } = this.journal.entry(target)
      const line = { at, by: 'laptop', kind: 'undo', target, match, text, patches } as const
      const empty = { command: null, events: [], inverse: [] }
      if (this.keep(this.journal.prepareCopied({ ...line, ...empty, reach: itsReach }))) break
      if (above) lifted.unshift(above)
      else isUndone = true
    }
    for (const change of lifted) this.apply(change)
    return isUndone
  }

  private merged(change: Change, isTakingBack: boolean): Campaign {
    const { before, after, action, at } = change
    const merging: Merging = {
      isTakingBack,
      onClash: (keptBoth) => void this.clashes.set(action.text, keptBoth),
      isIncomingLater: (path) =>
        this.ourNews.every(
          (own) => own.at <= at || !overlap(own.action.patches, [{ op: 'replace', path }]),
        ),
    }
    const id = matchPlayedIn(change) ?? ''
    const [old, played, here] = [before, after, this.state].map(({ matches }) => matches[id])
    const withMatch = (campaign: Campaign, match: typeof old) =>
      match ? { ...campaign, matches: { ...campaign.matches, [id]: match } } : campaign
    // A playing is set whole, so the merge is shown it as unchanged.
    const shown = old && played ? withMatch(after, playedAs(played, old)) : after
    const next = threeWay(before, shown, this.state, [], merging) as Campaign
    const match = next.matches[id]
    // A match whose start is taken back still has lines here, so it stays as one that is removed.
    if (here && !match) return withMatch(next, { ...here, removed: true })
    if (!match || !played) return next
    if (here) return withMatch(next, playedAs(match, played))
    // A game may name a match after its number, which has just changed.
    const isNamedByNumber =
      typeOf(action) === 'start'
        ? match.title.endsWith(` ${played.number}`)
        : match.title.toLowerCase() === `${gameOf(next).words.match} ${played.number}`
    const title = isNamedByNumber ? match.title.replace(/\d+$/, `${match.number}`) : match.title
    return withMatch(next, { ...match, title })
  }
}
