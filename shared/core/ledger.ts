import type { Draft } from 'immer'
import type { z } from 'zod'
import type { Outcome } from './outcome'

/** Someone who can be a casualty. The id is unique in the campaign. */
export interface Character {
  id: string
  name: string
}

/** What can be picked for a side of a result: a team, a Survivor, a character. */
export interface Entrant {
  id: string
  name: string
  /** Whose it is, if it is anyone's. */
  playerId: string | null
  photo?: string | undefined
  /**
   * Its condition, in a few public words: "8 of 10 fit". Empty if it is the same in every match.
   */
  status: string
  /** None of its characters is left to play. */
  isOut: boolean
  /**
   * It is run for the game's sake, as a Zombie Team is, and so gets no place beside real rivals.
   */
  isUnranked?: boolean
  characters: (Character & { isLost: boolean; photo?: string | undefined })[]
}

export interface Rewording {
  path: (string | number)[]
  value: string
}

/** Something that a correction has left impossible, such as a dead miniature that played later. */
export interface Problem<RosterCommand = never> {
  /** Made of the ids of what it is about, so it is the same on any laptop and after a renaming. */
  id: string
  text: string
  /** The team or Survivor that it is about. */
  entrantId: string
  /** The command that takes back the change by hand which caused it. */
  takeBack?: RosterCommand
}

interface LedgerTypes {
  rosterCommand: unknown
  rulings: unknown
  roster: unknown
  state: unknown
  aftermath?: unknown
  entry?: unknown
  amendment?: unknown
}

/** Rolls and choices that are made once a match is finished, and belong to its aftermath. */
export interface AfterGame<T extends LedgerTypes, Match> {
  schema: z.ZodType<T['amendment']>
  amend(aftermath: Draft<T['aftermath']>, amendment: T['amendment'], roster: T['roster']): Outcome
  /** What is left to do, in a few public words each. Null where the match has no such step. */
  toDo(match: Match, campaign: Pick<T, 'roster' | 'rulings'>): string[] | null
}

/**
 * How a game's matches change its roster. Nothing here is stored in the roster: what it is now is
 * worked out afresh from the entries and the aftermath of the matches that count, in the order of
 * the campaign's history. So a past match can be corrected or struck out.
 */
export interface Ledger<T extends LedgerTypes, Match> {
  /** Both are stored. Each holds changes by character id, and never a whole sheet. */
  schemas: { aftermath: z.ZodType<T['aftermath']>; entry: z.ZodType<T['entry']> }
  /**
   * Whether a match that has never been finished already affects the roster, after everything else.
   */
  countsWhileOpen: boolean
  /** Where a roster grows without end, the part that the Overview and the phones need. */
  recent?(roster: T['roster'], open: Match[]): T['roster']
  /** What lasts of a match. `earlier` is from before it was reopened. */
  aftermath(state: T['state'], earlier: T['aftermath'] | null): T['aftermath']
  /** Where `settle` works out part of an aftermath: the whole of it, given the settled roster. */
  inFull?(aftermath: T['aftermath'], matchId: string, roster: T['roster']): T['aftermath']
  /**
   * Where a match holds a copy of private text that the roster has since reworded or rubbed out:
   * each path into the match, and the text that belongs there now.
   */
  outdatedCopies?(
    match: { state: T['state'] | null; aftermath: T['aftermath'] | null },
    roster: T['roster'],
  ): Rewording[]
  /** The id of the team or Survivor that an entry changes. */
  entrantOf(entry: T['entry']): string
  /** The characters who took part in a match, as a list for each side. */
  cast(state: T['state']): Character[][]
  casualties(aftermath: T['aftermath']): string[]
  /**
   * `settle` and `enter` change the roster, and list what they found impossible without repairing
   * it.
   */
  settle(
    roster: Draft<T['roster']>,
    aftermath: T['aftermath'],
    match: Match,
    rulings: T['rulings'],
  ): Problem[]
  enter(
    roster: Draft<T['roster']>,
    entry: T['entry'],
    rulings: T['rulings'],
  ): Problem<T['rosterCommand']>[]
  afterGame?: AfterGame<T, Match>
}
