import { byId } from '../../../core/by-id'
import type { CampaignView, GameTypes, Player } from '../../../core/game'
import type { SideFacts } from '../match/facts'
import type { Journey } from '../match/state'
import type { Rulings } from '../rulings'
import type { Aftermath } from './aftermath'
import { kitOf } from './items'
import type { SurvivorSheet } from './sheet'

export interface Member extends SurvivorSheet {
  number: number
  dead: boolean
  /** The Goals and secrets that were rubbed out, so that no journey's copy brings one back. */
  erased?: string[]
  /** The open journey that they are on. Only the roster as it is now has this. */
  journeyId?: string
}

export interface Roster {
  survivors: Record<string, Member>
}

export type RosterView = CampaignView<
  GameTypes & {
    roster: Roster
    rulings: Rulings
    state: Journey
    aftermath: Aftermath
    sideFacts: SideFacts
  }
>

/** In the order of joining. */
export const membersOf = (roster: Roster): Member[] =>
  Object.values(roster.survivors).sort((a, b) => a.number - b.number)

export const livingMembers = (roster: Roster): Member[] =>
  membersOf(roster).filter(({ dead }) => !dead)

/** The players who have no living Survivor. A new one goes to the first of them. */
export function waitingPlayers(roster: Roster, players: readonly Player[]): Player[] {
  const served = new Set(livingMembers(roster).map(({ playerId }) => playerId))
  return players.filter(({ id, active }) => active && !served.has(id))
}

/** Caches each roster's newest member, because settling a long campaign enrols thousands. */
const lastEnrolled = new WeakMap<Roster, Member>()

export function enrol(roster: Roster, sheet: SurvivorSheet): Member {
  const known = lastEnrolled.get(roster)
  const last = known && roster.survivors[known.id] === known ? known : membersOf(roster).at(-1)
  const number = (last?.number ?? 0) + 1
  const member = { ...sheet, ...kitOf(sheet), number, dead: false }
  roster.survivors[sheet.id] = member
  lastEnrolled.set(roster, member)
  return member
}

/** Those who could set out, or join a journey: a Survivor is on one open journey at most. */
export const freeMembers = (roster: Roster): Member[] =>
  livingMembers(roster).filter(({ journeyId }) => !journeyId)

/** The open journey that a member is on, and how they stand in it. */
export function whereabouts({ matches }: Pick<RosterView, 'matches'>, { id, journeyId }: Member) {
  const match = journeyId ? byId(matches, journeyId) : undefined
  const survivor = byId(match?.state?.survivors ?? [], id)
  return match && survivor ? { match, survivor } : null
}
