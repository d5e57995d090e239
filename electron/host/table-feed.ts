import { isInPlay, matchOf, type Campaign } from '@shared/campaign/campaign'
import { momentsOf } from '@shared/campaign/reports/moments'
import {
  betweenMatches,
  setupView,
  tableView,
  type TableView,
} from '@shared/campaign/reports/table-view'
import { SHOWING_PLAY, type Showing } from '@shared/core/showing'
import { entryAt } from '@shared/journal/contents'
import { stepLabels } from '@shared/journal/log'
import type { Change } from '@shared/protocol/ipc'
import type { Host } from './host'
import { MomentQueue } from './moment-queue'

/** What the whole table may see, for the display window and for phones that only watch. */
export class TableFeed {
  private readonly subscribers = new Set<() => void>()
  private matchId: string | null = null
  private setup: unknown = null
  private inFront = SHOWING_PLAY
  private readonly moments = new MomentQueue(() => this.tell())
  /** The campaign as it was before the action that is being told of. */
  private before: Campaign | undefined

  constructor(private readonly host: Host) {
    this.before = this.campaign
    host.subscribe((event) => {
      if (event.type === 'held' && event.which === 'campaign') {
        // Another campaign has other matches.
        this.moments.clear()
        this.inFront = SHOWING_PLAY
        this.watch(null)
      }
      if (event.type === 'acted' && event.change.which === 'campaign') this.follow(event.change)
      this.before = this.campaign
    })
  }

  /** It is told of every change to the campaign too. */
  subscribe(subscriber: () => void): void {
    this.subscribers.add(subscriber)
  }

  /** Follows the match that the main window last tracked. */
  watch(matchId: string | null): void {
    this.matchId = matchId
    this.showSetup(null)
  }

  /** A wizard's view stands in front of the match until it is withdrawn with null. */
  showSetup(view: unknown): void {
    this.setup = view
    this.tell()
  }

  get showing(): Showing {
    return this.inFront
  }

  /** Puts a handout or a black screen in front of everything, or takes it away. */
  show(showing: Showing): void {
    this.inFront = showing
    this.tell()
  }

  get isPlaying(): boolean {
    return !!this.campaign && isInPlay(this.campaign, this.matchId)
  }

  view(): TableView | null {
    const view = this.viewOfPlay()
    return view && { ...view, ...this.inFront }
  }

  private viewOfPlay(): TableView | null {
    const { campaign, journal } = this
    if (!campaign || !journal) return null
    if (this.setup) return setupView(campaign, this.setup)
    const match = matchOf(campaign, this.matchId)
    const playing = match?.status === 'playing' && tableView(campaign, match)
    const view = playing
      ? { ...playing, latest: stepLabels(journal, { match: match.id }).undo }
      : betweenMatches(campaign, match)
    return { ...view, ...(this.moments.shown && { shown: this.moments.shown }) }
  }

  /** A match that is on the display is not interrupted by what happens at other tables. */
  private follow({ seq, kind, match }: Change): void {
    const { before, campaign, journal } = this
    if (!before || !campaign || !journal) return
    const { target } = entryAt(journal.contents, seq)
    const isElsewhere = match !== this.matchId && isInPlay(campaign, match)
    const wouldInterrupt = this.isPlaying && match !== this.matchId
    if (kind === 'undo') this.moments.withdraw(target)
    else if (!isElsewhere && !wouldInterrupt) {
      const moments = momentsOf(before, campaign, match)
      this.moments.follow(target ?? seq, moments)
      // A Fight or a death matters more than what was being read, so the handout goes.
      if (moments.length && this.inFront.handout) this.inFront = { ...this.inFront, handout: null }
    }
    this.tell()
  }

  private get journal() {
    return this.host.library.campaign.file?.journal
  }

  private get campaign() {
    return this.journal?.state
  }

  private tell(): void {
    for (const subscriber of this.subscribers) subscriber()
  }
}
