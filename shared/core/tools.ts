import type { Random } from './dice'
import type { CampaignView, GameTypes } from './game'
import type { Done, Refused } from './outcome'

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
  amend(amendment: T['amendment']): void
}

/** A command-line command that reads one file and gives JSON. */
export interface FileCommand {
  about: string
  maxBytes: number
  /** With no encoding, that of a text file is detected. */
  read(
    bytes: Uint8Array,
    encoding?: string,
  ): Promise<{ ok: true; value: unknown; warnings: string[] } | Refused>
}

/** By a team's id: the new number of each of its characters that has had to change. */
export type Renumbered = Record<string, Record<number, number>>

/** What joining two copies needs of a game whose teams number their own characters. */
export interface Joining<T extends GameTypes = GameTypes> {
  /** The next number of each team. */
  counters(roster: T['storedRoster']): Record<string, number>
  characterId(teamId: string, number: string): string
  renumberRoster(roster: T['storedRoster'], numbers: Renumbered): T['storedRoster']
  renumberEntry(entry: T['entry'], numbers: Renumbered): T['entry']
  /**
   * Names an entry that can be made only once. If both copies made it, one is kept: after this
   * question, or without asking if the two are the same.
   */
  claimOf(
    entry: T['entry'],
    roster: T['storedRoster'],
  ): { id: string; question: string | null } | null
}

/** What only main, tests and the benchmark need of a game, so that no page loads it. */
export interface GameTools<T extends GameTypes = GameTypes> {
  game: string
  /**
   * Fills an empty campaign with some history and leaves it in the middle of a match. Where the game
   * has a story, that is the campaign's length.
   */
  demo: { title: string; play(driver: Driver<T>): void }
  /** Plays and finishes one more match of random legal commands, adding players if there are none. */
  playAtRandom(driver: Driver<T>): void
  /** Adapters for rule cases, by the part of `kind` after the slash. They throw on a bad `given`. */
  cases: Record<string, (given: unknown) => unknown>
  joining?: Joining<T>
  fileCommands?: Record<string, FileCommand>
}
