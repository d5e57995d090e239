import { planOf, type Campaign } from '../campaign/campaign'
import type { CommandOf } from '../campaign/commands'
import { nextRoundNumber } from '../campaign/season/round-rules'
import { dateOf, isEmpty, roundsOf, roundWordOf } from '../campaign/season/rounds'
import type { Fixture } from '../campaign/season/state'
import { isEqual } from '../core/is-equal'
import { gameOf } from '../games/list'

type NewRound = CommandOf<'import-results'>['rounds'][number]

/** Finds each imported game its round and its fixture. Give it the games in the order of their days. */
export class RoundFinder {
  /** The rounds that the import has to open. */
  readonly opened: NewRound[] = []
  private readonly open: Fixture[]
  private readonly ids = new Map<number | string, string>()
  private readonly latest = new Map<string, number>()
  private readonly lastInUse: number

  constructor(
    private readonly campaign: Campaign,
    private readonly newId: () => string,
  ) {
    this.open = planOf(campaign)
    const inUse = roundsOf(campaign).filter((round) => !isEmpty(round))
    this.lastInUse = Math.max(0, ...inUse.map(({ number }) => number))
  }

  /** The round with this number, in a game that is played in pairs. */
  numbered(number: number): string {
    const old = () => Object.values(this.campaign.rounds).find((one) => one.number === number)?.id
    return this.found(number, () => old() ?? this.openRound(number, null))
  }

  /** The open fixture of just these players, if it is in the round or, with none, was due by the day. */
  takeFixture(playerIds: string[], roundId: string | null, day = ''): Fixture | undefined {
    const at = this.open.findIndex(
      (one) =>
        isEqual(one.playerIds.toSorted(), playerIds.toSorted()) &&
        (roundId
          ? one.roundId === roundId
          : (this.campaign.rounds[one.roundId ?? '']?.date ?? '') <= day),
    )
    return at < 0 ? undefined : this.open.splice(at, 1)[0]
  }

  place(playerIds: string[], day: string, named: number | null) {
    const word = roundWordOf(gameOf(this.campaign))
    if (!word) return { roundId: null, planId: null }
    const sure = word === 'night' ? this.night(day, named) : named && this.numbered(named)
    const fixture = this.takeFixture(playerIds, sure || null, day)
    if (sure || fixture)
      return { roundId: sure || (fixture?.roundId ?? null), planId: fixture?.id ?? null }
    // With no round given, a game goes in the first new one after its players' earlier games.
    const number = 1 + Math.max(this.lastInUse, ...playerIds.map((id) => this.latest.get(id) ?? 0))
    for (const id of playerIds) this.latest.set(id, number)
    return { roundId: this.numbered(number), planId: null }
  }

  /** The sheet's night numbers only gather its games. A night is known by its date. */
  private night(day: string, named: number | null): string {
    const old = () => roundsOf(this.campaign).find((night) => dateOf(night) === day)?.id
    const number = nextRoundNumber(this.campaign) + this.opened.length
    return this.found(named ?? day, () => old() ?? this.openRound(number, day))
  }

  private found(key: number | string, find: () => string): string {
    const id = this.ids.get(key) ?? find()
    this.ids.set(key, id)
    return id
  }

  private openRound(number: number, date: string | null): string {
    const id = this.newId()
    this.opened.push({ id, number, date })
    return id
  }
}
