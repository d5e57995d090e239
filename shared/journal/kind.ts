import type { Draft } from 'immer'
import type { Outcome } from '../core/outcome'
import type { Past } from './contents'
import type { Actor, JournalEntry } from './entry'
import type { Path } from './patches'
import type { CurrentVersions, Versioned } from './versions'

/** The time of an action, and the number of its line. */
export type Moment = Pick<JournalEntry, 'at' | 'seq'>

/** What a journal holds: a campaign or the collection. */
export interface JournalKind<State, Command> extends Versioned {
  holds: string
  /** Numbers the amendments to a version that is not yet released. */
  draft?: number
  /** The games that an untrusted state may hold something of, by id. */
  gamesIn(state: unknown): Record<string, Versioned>
  parseCommand(command: unknown, state: State): { command: Command } | { problem: string }
  apply(draft: Draft<State>, command: Command, moment: Moment): Outcome
  placeOf(command: Command, by: Actor): Pick<JournalEntry, 'match' | 'reach'>
  /** Why an action, an undo or a redo may not make `after` of the present state. */
  brokenInvariant?(past: Past<State>, after: State, entry: JournalEntry): string | null
  /** Whether a backup is worth making after this command. */
  isMilestone(command: Command, state: State): boolean
  /** What is wrong with the parts of a state that these paths lead into; null if nothing. */
  checkParts(state: State, paths: Path[]): string | null
  /** Checks an untrusted state a piece at a time, yielding each piece's problem or null. */
  checkWhole(state: unknown): Iterable<string | null>
  /** After an upgrade, checks likewise that all of the past can still be read. */
  checkPast?(past: Past<State>): Iterable<string | null>
}

export const currentVersionsOf = <State, Command>(
  kind: JournalKind<State, Command>,
  state: unknown,
): CurrentVersions => ({
  version: kind.version,
  migrations: kind.migrations,
  games: kind.gamesIn(state),
})
