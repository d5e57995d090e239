import type { Entrant } from '../../../core/ledger'
import { distinctNames } from '../../../core/words'
import type { ToldFate } from '../match/faces'
import { STAMPS } from '../match/words/fates'
import { healthWord } from '../rulings'
import { lastFates } from './careers'
import { sheetOf } from './sheet'
import {
  livingMembers,
  membersOf,
  whereabouts,
  type Member,
  type Roster,
  type RosterView,
} from './state'
import { newRoster, storeSheet, type StoredRoster } from './stored'

function statusOf(campaign: RosterView, member: Member, fate?: ToldFate): string {
  const onTheRoad = whereabouts(campaign, member)
  if (member.dead) return onTheRoad && !onTheRoad.survivor.death ? 'Dead, yet on the road' : 'Dead'
  if (!onTheRoad) return STAMPS[fate === 'rescued' || fate === 'left' ? fate : 'alive']
  const { survivor, match } = onTheRoad
  return `${healthWord(survivor.hits, match.rulings)}, ${survivor.isolated ? 'isolated' : 'on the road'}`
}

export function entrants(campaign: RosterView): Entrant[] {
  const members = membersOf(campaign.roster)
  const names = distinctNames(members.map(({ name }) => name))
  const atRest = members.filter((member) => !member.dead && !whereabouts(campaign, member))
  const fates = lastFates(
    campaign,
    atRest.map(({ id }) => id),
  )
  return members.map((member, index) => {
    const { id, playerId, dead, photo } = member
    const name = names[index] ?? member.name
    const status = statusOf(campaign, member, fates.get(id))
    const shown = { id, name, ...(photo && { photo }) }
    return { ...shown, playerId, status, isOut: dead, characters: [{ ...shown, isLost: dead }] }
  })
}

/** The living go on, with all that they carry and have told. */
export function nextSeason(roster: Roster): StoredRoster {
  const next = newRoster()
  for (const member of livingMembers(roster)) storeSheet(next, sheetOf(member))
  return next
}
