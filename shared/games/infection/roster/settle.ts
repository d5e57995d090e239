import { byId } from '../../../core/by-id'
import type { GameTypes, Match } from '../../../core/game'
import type { Problem } from '../../../core/ledger'
import { listed } from '../../../core/words'
import type { SideFacts } from '../match/facts'
import type { Journey } from '../match/state'
import { hasGrowth, type Rulings } from '../rulings'
import type { Aftermath, Change } from './aftermath'
import { kitOf } from './items'
import { changeKit } from './kit-change'
import {
  asPlayed,
  MAX_GROWN_STAT,
  sheetOf,
  type Goal,
  type Secret,
  type SurvivorSheet,
} from './sheet'
import { enrol, type Member, type Roster } from './state'

export type Played = Match<
  GameTypes & { state: Journey; aftermath: Aftermath; rulings: Rulings; sideFacts: SideFacts }
>

/** Copies what became of some Goals or secrets, but keeps the roster's text where it has one. */
function takeOver<Line extends Goal | Secret>(member: Member, own: Line[], lines: Line[]): Line[] {
  const added = lines.filter(({ id }) => !byId(own, id) && !member.erased?.includes(id))
  return [...asPlayed(own, lines), ...added].slice(0, 50)
}

function takeSheet(roster: Roster, sheet: SurvivorSheet): Member {
  const member = roster.survivors[sheet.id] ?? enrol(roster, sheetOf(sheet))
  return Object.assign(member, kitOf(sheet), {
    goals: takeOver(member, member.goals, sheet.goals),
    secrets: takeOver(member, member.secrets, sheet.secrets),
  })
}

/**
 * An open journey's Survivors are copied to the roster. If one is on two journeys, the later wins.
 */
function followJourney(roster: Roster, { survivors }: Journey, journeyId: string): void {
  for (const survivor of survivors) {
    const member = takeSheet(roster, survivor)
    const { fa, nfa, grown, death } = survivor
    const wasDead = member.dead && !member.journeyId
    Object.assign(member, { fa, nfa, grown, journeyId, dead: wasDead || death !== null })
  }
}

function settleChange(roster: Roster, change: Change, matchId: string): Problem[] {
  const member = roster.survivors[change.id]
  if (!member) return []
  member.goals = takeOver(member, member.goals, change.closed ?? [])
  member.secrets = takeOver(member, member.secrets, change.told ?? [])
  const lacking = changeKit(member, change.kit ?? {})
  if (!lacking.length) return []
  const text = `${member.name} gave up what they did not have: ${listed(lacking)}.`
  return [{ id: `${matchId} ${member.id} lacks ${lacking.join(', ')}`, text, entrantId: member.id }]
}

function grow(roster: Roster, growth: Aftermath['growth']): void {
  for (const { who, stat } of growth) {
    const member = roster.survivors[who]
    if (!member || member.dead || member[stat] >= MAX_GROWN_STAT) continue
    member[stat] += 1
    member.grown = { ...member.grown, [stat]: member.grown[stat] + 1 }
  }
}

/** The ids of those who took part, whether it was tracked or typed in. */
const partyOf = ({ state, result }: Played): string[] =>
  state?.survivors.map(({ id }) => id) ??
  result?.sides.flatMap(({ entrantId }) => entrantId ?? []) ??
  []

export function settle(
  roster: Roster,
  lasting: Aftermath,
  match: Played,
  rulings: Rulings,
): Problem[] {
  if (match.aftermath === null && match.state) {
    followJourney(roster, match.state, match.id)
    return []
  }
  const alreadyDead = partyOf(match)
    .flatMap((id) => roster.survivors[id] ?? [])
    .filter(({ dead }) => dead)
    .map(({ id, name }) => ({
      id: `${match.id} ${id} dead`,
      text: `${name} took part, but was already dead.`,
      entrantId: id,
    }))
  for (const sheet of lasting.sheets) takeSheet(roster, sheet)
  const shortfalls = lasting.changes.flatMap((change) => settleChange(roster, change, match.id))
  for (const id of lasting.deaths) {
    const member = roster.survivors[id]
    if (member) member.dead = true
  }
  if (hasGrowth(rulings)) grow(roster, lasting.growth)
  return [...alreadyDead, ...shortfalls]
}
