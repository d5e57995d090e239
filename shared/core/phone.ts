import type { Written } from './written'

/** What one player's phone shows of a match that they are in. */
export interface PlayerView<Side = unknown> {
  /** The table is waiting for this player. */
  isYourGo: boolean
  /** A few words on what to do, or on whom the table waits for: "Enter your die". */
  prompt: string
  /** Where play stands, if the game's own `progress` would be a step behind the prompt. */
  progress?: string
  /** For the game's phone screen: plain JSON, with its offers. */
  side: Side
}

interface PhoneTypes {
  rulings: unknown
  roster: unknown
  rosterCommand: unknown
  state: unknown
  command: unknown
  phoneSide?: unknown
  phoneSheet?: unknown
}

/**
 * What a player's phone is sent, and may do. A view or a permit leaves out whatever it does not
 * name.
 */
export interface PhoneRules<T extends PhoneTypes, Campaign> {
  /** Null for a player who has no part in the match. `state` holds no one else's private text. */
  viewFor(
    state: T['state'],
    rulings: T['rulings'],
    playerId: string,
    written?: Written,
  ): PlayerView<T['phoneSide']> | null
  /** What one action did to this player, as a sentence to them, or null. It may use no private text. */
  whatItDid(
    before: T['state'],
    after: T['state'],
    playerId: string,
    rulings: T['rulings'],
  ): string | null
  /** The player's own team or sheet, between matches. */
  sheetFor(campaign: Campaign, playerId: string): T['phoneSheet']
  /** Whether this is the player's to do now. The rules then judge it, as they do the laptop's. */
  permits(state: T['state'], command: T['command'], playerId: string): boolean
  /** Names the step that play is at, such as a turn. A tap from another step comes too late. */
  stepOf(state: T['state']): string
  permitsEdit(roster: T['roster'], command: T['rosterCommand'], playerId: string): boolean
}
