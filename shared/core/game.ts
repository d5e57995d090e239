import type { Draft } from 'immer'
import type { z } from 'zod'
import type { CollectionKind } from './collection-kind'
import type { Random } from './dice'
import type { Done, Outcome, Refused } from './outcome'
import type { Table } from './report'
import type { Placing, Result, Side, Verdict } from './result'
import type { RulingTable, RulingValues } from './rulings'
import type { ReferenceEntry } from './source'

/** The types that make one game. A *match* is one playing of it; its *roster* outlasts matches. */
export interface GameTypes {
  rulings: RulingValues
  roster: unknown
  rosterCommand: unknown
  setup: unknown
  state: unknown
  command: unknown
  publicView: unknown
}

export interface Player {
  id: string
  name: string
  /** The order of joining. */
  number: number
  /** False once the player has dropped out. */
  active: boolean
}

export interface Match<T extends GameTypes = GameTypes> {
  id: string
  /** The order of starting. */
  number: number
  title: string
  status: 'playing' | 'finished' | 'abandoned'
  startedAt: string
  rulings: T['rulings']
  /** Null for a match that was played without the app. */
  state: T['state'] | null
  /** Stored when the match finishes, so that no later rules fix rewrites it. */
  result: Result | null
  notes: string
}

/** A campaign as its game sees it. */
export interface CampaignView<T extends GameTypes = GameTypes> {
  title: string
  /** In the order of joining, with identical names told apart. */
  players: Player[]
  rulings: T['rulings']
  roster: T['roster']
  /** In the order of starting. */
  matches: Match<T>[]
}

export interface PlayContext<T extends GameTypes = GameTypes> {
  rulings: T['rulings']
  /** The table has overruled a refusal: skip every check that would `refuse`. */
  override: boolean
}

export interface Started<T extends GameTypes = GameTypes> extends Done {
  title: string
  state: T['state']
}

/** Runs a campaign through its real commands. Every method throws on a refusal. */
export interface Driver<T extends GameTypes = GameTypes> {
  random: Random
  newId(): string
  campaign(): CampaignView<T>
  addPlayer(name: string): string
  editRoster(command: T['rosterCommand']): void
  start(setup: T['setup'], rulings?: Partial<T['rulings']>): void
  /** The state and rulings of the match last started, on which the methods below act. */
  state(): T['state']
  rulings(): T['rulings']
  play(command: T['command'], options?: { override: boolean }): Done
  note(text: string): void
  finish(): void
}

/** A command-line command that reads one file and gives JSON. */
export interface FileCommand {
  about: string
  maxBytes: number
  read(bytes: Uint8Array): { ok: true; value: unknown; warnings: string[] } | Refused
}

/** All that the rest of the app knows of a game. docs/adding-a-game.md walks through it. */
export interface Game<T extends GameTypes = GameTypes> {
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
  }
  /** How many players a match takes. `paired` games are planned two players to a table. */
  seats: { min: number; max: number; usual: number; paired: boolean }
  rulings: RulingTable
  /** `roster` and `state` are stored, so they hold no default, transform or `undefined`. */
  schemas: {
    [Part in 'roster' | 'rosterCommand' | 'setup' | 'state' | 'command']: z.ZodType<T[Part]>
  }

  newRoster(): T['roster']
  editRoster(
    roster: Draft<T['roster']>,
    command: T['rosterCommand'],
    campaign: CampaignView<T>,
  ): Outcome

  /** The state copies all that it needs, players' names included. */
  start(setup: T['setup'], campaign: CampaignView<T>, rulings: T['rulings']): Started<T> | Refused
  play(state: Draft<T['state']>, command: T['command'], context: PlayContext<T>): Outcome
  /** Where play stands, in a few public words: "Turn 3 of 6 · Shooting". */
  progress(state: T['state']): string
  /** Why the match cannot be finished yet, or null if it can. */
  unfinished(state: T['state']): string | null
  /** The result if the match were finished now. */
  result(state: T['state'], rulings: T['rulings']): Result
  /** Writes a finishing match's lasting effects to the roster. */
  carryOver?(roster: Draft<T['roster']>, state: T['state'], rulings: T['rulings']): void

  /** The places that bare scores suggest, for a result that is typed in. */
  judge(scores: number[]): Placing[]
  /** What a side earns toward the standings. */
  points(side: Side, rulings: T['rulings']): number
  /** What carried over from the last match and what comes next, as public sentences. */
  between(campaign: CampaignView<T>): { carriedOver: string[]; next: string }
  /** What a planned match can be given to play, from the built-in and the user's own items. */
  scenarios?(own: (kindId: string) => unknown[]): { id: string; name: string }[]
  /** Public tables for a match's report, beside its result, chart and casualties. */
  report(state: T['state'], rulings: T['rulings']): Table[]
  /** Each character's record over the finished matches. */
  careers(campaign: CampaignView<T>): Table[]
  /** All that the table display is sent: plain JSON with no secret in it. */
  publicView(state: T['state'], rulings: T['rulings']): T['publicView']

  reference: ReferenceEntry[]
  collection: CollectionKind[]

  /** Fills an empty campaign with some history and leaves it in the middle of a match. */
  demo: { title: string; play(driver: Driver<T>): void }
  /** Plays and finishes one more match of random legal commands, adding players if there are none. */
  playAtRandom(driver: Driver<T>): void
  /** Adapters for rule cases, by the part of `kind` after the slash. They throw on a bad `given`. */
  cases: Record<string, (given: unknown) => unknown>
  fileCommands?: Record<string, FileCommand>
}
