import type { Draft } from 'immer'
import type { z } from 'zod'
import type { CollectionKind } from './collection-kind'
import type { FactRules, Facts, TypedOver } from './facts'
import type { GameMigration } from './game-migration'
import type { HistoryKey } from './history-key'
import type { Entrant, Ledger } from './ledger'
import type { Done, Outcome, Refused } from './outcome'
import type { PhoneRules } from './phone'
import type { Privacy } from './privacy'
import type { Honour, ReportTable } from './report'
import type { Placing, Result, Verdict } from './result'
import type { RulingTable, RulingValues } from './rulings'
import type { ReferenceEntry } from './source'
import type { TableMoment } from './table-moment'
import type { Written } from './written'

/** The types that make one game. A *match* is one playing of it; its *roster* outlasts matches. */
export interface GameTypes {
  rulings: RulingValues
  roster: unknown
  /** The roster as a save has it, in a shape that two writers can patch. */
  storedRoster: unknown
  rosterCommand: unknown
  /** A game that has no ledger leaves these out. */
  aftermath?: unknown
  entry?: unknown
  amendment?: unknown
  /** What the result form asks of each side, and of the match as a whole. */
  sideFacts?: unknown
  tableFacts?: unknown
  setup: unknown
  state: unknown
  command: unknown
  publicView: unknown
  phoneSide?: unknown
  phoneSheet?: unknown
}

export interface Player {
  id: string
  name: string
  /** The order of joining. */
  number: number
  /** False once the player has dropped out. */
  active: boolean
  photo?: string
}

export interface Match<T extends GameTypes = GameTypes> {
  id: string
  /** The order of starting. */
  number: number
  title: string
  status: 'playing' | 'finished' | 'abandoned'
  /** The match's date. A result that is typed in or corrected can be given another. */
  startedAt: string
  /** Its place in the campaign's history. Null until it is first finished. */
  historyKey: HistoryKey | null
  rulings: T['rulings']
  /** Null for a match that was played without the app. */
  state: T['state'] | null
  /** Stored when the match finishes, so that no later rules fix rewrites it. */
  result: Result | null
  notes: string
  written?: Written
  /** A photo of the table. */
  photo?: string
  /** It was struck out. Its status is then `abandoned`, and it counts for nothing. */
  struck: boolean
  /** Its result was changed by hand since it was finished. */
  corrected: boolean
  /** What is known of a match that was typed in. A tracked match has its facts in its state. */
  facts?: Facts<T>
  typedOver?: TypedOver
  /** The scenario of a result that was typed in. A tracked match has it in its state. */
  scenarioId: string | null
  /**
   * The match's lasting effects on the roster. Null until it is finished, and in a match finished
   * in format version 1.
   */
  aftermath: T['aftermath'] | null
}

/** A campaign as its game sees it. */
export interface CampaignView<T extends GameTypes = GameTypes> {
  title: string
  /** In the order of joining, with identical names told apart. */
  players: Player[]
  rulings: T['rulings']
  /** As it is now: what the players made, with all of the ledger. */
  roster: T['roster']
  /** In the order of starting. */
  matches: Match<T>[]
  /** Where the campaign is a story, the scenario that is due. */
  nextScenarioId: string | null
}

export interface PlayContext<T extends Pick<GameTypes, 'rulings'> = GameTypes> {
  rulings: T['rulings']
  /**
   * The table has overruled a refusal. A rule does not read this itself, but passes it to `upheld`.
   */
  override: boolean
}

export interface Started<T extends GameTypes = GameTypes> extends Done {
  title: string
  state: T['state']
}

/** What can be said of a game without loading its rules. */
export interface GameInfo {
  id: string
  name: string
  tagline: string
  words: {
    /** In lower case: "game", "games". */
    match: string
    matches: string
    /** Headings: "Teams"; "Team"; "VP"; { win: "Won", … }. */
    roster: string
    side: string
    score: string
    verdicts: Record<Verdict, string>
    /** What a roster keeps and loses when it goes on to the next season, in a sentence. */
    nextSeason: string
  }
  /** How many players a match takes. `paired` games are planned two players to a table. */
  seats: { min: number; max: number; usual: number; paired: boolean }
  /** All play on one side, so a result is each one's fate, and a campaign has no champion. */
  isCooperative?: boolean
  /** The game has a game master, whose campaign keeps a notebook. */
  hasNotebook?: boolean
}

/** All that the rest of the app knows of a game. docs/adding-a-game.md walks through it. */
export interface Game<T extends GameTypes = GameTypes> extends GameInfo {
  /**
   * The version of what the game stores: its roster, its matches' states and its collection items.
   */
  version: number
  /** By the version that each one upgrades from. */
  migrations: Record<number, GameMigration>
  rulings: RulingTable
  /** `storedRoster` and `state` are stored, so they hold no default, transform or `undefined`. */
  schemas: {
    [Part in 'storedRoster' | 'rosterCommand' | 'setup' | 'state' | 'command']: z.ZodType<T[Part]>
  }

  newRoster(): T['storedRoster']
  /** What the players made, before the ledger. Whatever belonged to a removed player is nobody's. */
  readRoster(stored: T['storedRoster'], players: Player[]): T['roster']
  /** Changes what the players made, or gives an `entry` for the ledger, or both. */
  editRoster(
    roster: Draft<T['storedRoster']>,
    command: T['rosterCommand'],
    campaign: CampaignView<T>,
  ): (Done & { entry?: T['entry'] }) | Refused

  /** The state copies all that it needs, players' names included. */
  start(setup: T['setup'], campaign: CampaignView<T>, rulings: T['rulings']): Started<T> | Refused
  play(state: Draft<T['state']>, command: T['command'], context: PlayContext<T>): Outcome
  /** Where play stands, in a few public words: "Turn 3 of 6 · Shooting". */
  progress(state: T['state']): string
  /** "Stop here and score": takes play straight to its final scoring. */
  stop(state: Draft<T['state']>, context: PlayContext<T>): Outcome
  /**
   * Updates what a match has copied from the campaign: its players' names and, while it is in play,
   * the parts of each sheet that the roster owns. `roster` is null once the match is over.
   */
  refresh(state: Draft<T['state']>, players: Player[], roster: T['roster'] | null): void
  /** Whether this ends an evening of a match that takes several. A backup is made after it. */
  endsEvening?(command: T['command']): boolean
  /** Why the match cannot be finished yet, or null if it can. */
  unfinished(state: T['state']): string | null
  /** The result if the match were finished now. */
  result(state: T['state'], rulings: T['rulings']): Result

  /** What the result form asks besides scores, and what follows from the answers. */
  facts: FactRules<T, CampaignView<T>>
  /** Absent where nothing lasts from one match to the next. */
  ledger?: Ledger<T, Match<T>>
  /** Who or what can take a side, as each is now. */
  entrants(campaign: CampaignView<T>): Entrant[]
  /** The roster that a new season begins with, from this one's as it is now. */
  nextSeason(roster: T['roster']): T['storedRoster']
  /** The places that bare scores suggest, for a result that is typed in. */
  judge(scores: number[]): Placing[]
  /** What a side earns toward the standings. `table` is all the ranked sides of its match. */
  points(side: Placing, rulings: T['rulings'], table: Placing[]): number
  /** What comes next, in a few public words. */
  whatIsNext(campaign: CampaignView<T>): string
  /** What a planned match can be given to play, from the built-in and the user's own items. */
  scenarios?(own: (kindId: string) => unknown[]): { id: string; name: string }[]
  /** The scenarios that make a campaign's story, in order, and which one a match plays. */
  story?: { scenarioIds: string[]; scenarioOf(match: Match<T>): string | null }
  /** Public tables for a match's report, beside its result, chart and casualties. */
  report(state: T['state'], rulings: T['rulings'], written?: Written): ReportTable[]
  /** Where a match is one long story: its chapters in prose, and "Previously…". The state is public. */
  narration?(
    state: T['state'],
    rulings: T['rulings'],
    written?: Written,
  ): { chapters: { title: string; text: string }[]; recap: string[] }
  /** Each character's record over the finished matches. */
  careers(campaign: CampaignView<T>): ReportTable[]
  /** A few honours for the closing screen, drawn from the records. */
  honours(campaign: CampaignView<T>): Honour[]
  /** What is private. `publicView`, `phone`'s views and public sheets are given state without it. */
  privacy: Privacy<T>
  /** All that the table display is sent, as plain JSON. */
  publicView(state: T['state'], rulings: T['rulings'], written?: Written): T['publicView']
  /** What an action brought about that deserves the whole display. Both states are public. */
  moments(before: T['state'], after: T['state'], rulings: T['rulings']): TableMoment[]
  /** What each player's phone is sent, and may do. */
  phone: PhoneRules<T, CampaignView<T>>

  reference: ReferenceEntry[]
  collection: CollectionKind[]
}
