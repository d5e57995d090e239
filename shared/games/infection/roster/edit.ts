import { byId } from '../../../core/by-id'
import {
  done,
  impossible,
  stale,
  type Done,
  type Outcome,
  type Refused,
} from '../../../core/outcome'
import { photoNews, setPhoto } from '../../../core/photo'
import { plural } from '../../../core/words'
import type { RosterCommand, RosterCommandOf } from './commands'
import type { LedgerEntry } from './entries'
import { kitChange } from './kit-change'
import {
  blankSheet,
  isPlayed,
  sheetOf,
  withGrowth,
  type Goal,
  type Secret,
  type SurvivorSheet,
} from './sheet'
import { membersOf, waitingPlayers, whereabouts, type Member, type RosterView } from './state'
import {
  nextNumber,
  storeSheet,
  type Numbered,
  type StoredMember,
  type StoredRoster,
} from './stored'

type Edited = (Done & { entry?: LedgerEntry }) | Refused

const titleOf = ({ matches }: RosterView, { journeyId }: Member): string =>
  byId(matches, journeyId)?.title ?? 'a journey'

/**
 * A member's stored sheet. A stranger who joined on a journey is stored here for the first time.
 */
const storedMember = (roster: StoredRoster, now: Member): StoredMember =>
  roster.survivors[now.id] ?? storeSheet(roster, withGrowth(sheetOf(now), { fa: 0, nfa: 0 }))

/** Patches only the lines that differ. They keep their numbers while they stay in the same order. */
function rewriteLines<Line extends Goal | Secret>(stored: Numbered<Line>, lines: Line[]): void {
  for (const id of Object.keys(stored)) if (!byId(lines, id)) delete stored[id]
  let last = 0
  for (const line of lines) {
    const old = stored[line.id]
    const number = old && old.number > last ? old.number : nextNumber(stored)
    if (old) Object.assign(old, { text: line.text, number })
    else stored[line.id] = { ...line, number }
    last = number
  }
}

/**
 * Writes the parts of a sheet that the roster owns. Whether a Goal or secret is played belongs to
 * the journeys.
 */
function rewrite(stored: StoredMember, now: Member, sheet: SurvivorSheet): void {
  const { playerId, name, concept, notes, goals, secrets } = sheet
  const { fa, nfa } = withGrowth({ ...sheet, grown: now.grown }, stored.grown)
  Object.assign(stored, { name, concept, notes, fa, nfa })
  // A removed player's Survivor reads as nobody's, and is theirs again if the removal is undone.
  if (playerId !== now.playerId) stored.playerId = playerId
  rewriteLines<Goal>(
    stored.goals,
    goals.map(({ id, text }) => ({ id, text, status: 'open' })),
  )
  rewriteLines<Secret>(
    stored.secrets,
    secrets.map((secret) => ({ ...secret, told: false })),
  )
  const erased = [...now.goals, ...now.secrets].filter(
    ({ id }) => !byId([...goals, ...secrets], id),
  )
  if (erased.length) (stored.erased ??= []).push(...erased.map(({ id }) => id))
}

/** A sheet is saved even if it breaks a rule: `sheetProblems` only warns. */
function saveMember(
  roster: StoredRoster,
  { sheet }: RosterCommandOf<'save'>,
  campaign: RosterView,
): Edited {
  if (sheet.playerId && !byId(campaign.players, sheet.playerId)) {
    return impossible('That player is not in this campaign.')
  }
  const now = campaign.roster.survivors[sheet.id]
  if (!now) return done(`${storeSheet(roster, sheet).name} joins the group`)
  const change = kitChange(now, sheet)
  if (change && now.journeyId) {
    return impossible(`${now.name} is on ${titleOf(campaign, now)}, so their kit changes there.`)
  }
  rewrite(storedMember(roster, now), now, sheet)
  const saved = done(`${sheet.name}’s sheet is changed`)
  return change ? { ...saved, entry: { type: 'kit', id: sheet.id, change } } : saved
}

function setMemberPhoto(
  roster: StoredRoster,
  { id, photo }: RosterCommandOf<'set-photo'>,
  campaign: RosterView,
): Outcome {
  const now = campaign.roster.survivors[id]
  if (!now) return impossible('That Survivor is not in this campaign.')
  return setPhoto(storedMember(roster, now), photo) ? done(photoNews(now.name, photo)) : stale()
}

function rewritten<Line extends Goal | Secret>(lines: Line[], blank: Line): Line[] {
  const all = byId(lines, blank.id) ? lines : [...lines, blank]
  return all.flatMap((line) => {
    if (line.id !== blank.id) return line
    return blank.text ? { ...line, text: blank.text } : []
  })
}

function writeLine(
  roster: StoredRoster,
  command: RosterCommandOf<'write'>,
  campaign: RosterView,
): Edited {
  const { list, lineId: id } = command
  const text = command.text.trim()
  const now = campaign.roster.survivors[command.id]
  if (!now) return impossible('That Survivor is not in this campaign.')
  const old = byId<Goal | Secret>(now[list], id)
  if (text === (old?.text ?? '')) return stale()
  if (old && isPlayed(old)) {
    return impossible('That has been played, so it stays as it is.')
  }
  const sheet = sheetOf(now)
  if (list === 'goals') sheet.goals = rewritten(now.goals, { id, text, status: 'open' })
  else sheet.secrets = rewritten(now.secrets, { id, text, told: false })
  return saveMember(roster, { type: 'save', sheet }, campaign)
}

/** A rolled Survivor takes the first unused name, and goes to the first player who is waiting. */
function rollMember(
  roster: StoredRoster,
  { rolled, names }: RosterCommandOf<'roll'>,
  { players, rulings, roster: now }: RosterView,
): Outcome {
  if (roster.survivors[rolled.id]) return stale()
  const taken = new Set(membersOf(now).map(({ name }) => name))
  const name = names.find((one) => !taken.has(one)) ?? names[0] ?? ''
  const playerId = waitingPlayers(now, players)[0]?.id ?? null
  storeSheet(roster, { ...blankSheet(rolled.id, rulings), ...rolled, name, playerId })
  return done(`${name} joins the group`)
}

/** Adds a saved group, giving each Survivor to the next player who has none. */
function addGroup(
  roster: StoredRoster,
  { name, sheets }: RosterCommandOf<'add-group'>,
  campaign: RosterView,
): Outcome {
  if (sheets.some(({ id }) => campaign.roster.survivors[id])) return stale()
  const waiting = waitingPlayers(campaign.roster, campaign.players)
  sheets.forEach((sheet, index) =>
    storeSheet(roster, { ...sheet, playerId: waiting[index]?.id ?? null }),
  )
  return done(`${name} brings ${plural(sheets.length, 'Survivor')} to the group`)
}

function removeMember(
  roster: StoredRoster,
  { id }: RosterCommandOf<'remove'>,
  campaign: RosterView,
): Edited {
  const member = campaign.roster.survivors[id]
  if (!member) return stale()
  if (member.journeyId) {
    return impossible(
      `${member.name} is on ${titleOf(campaign, member)}. Mark them as away there, or finish it first.`,
    )
  }
  delete roster.survivors[id]
  return { ...done(`${member.name} is removed`), entry: { type: 'remove', id } }
}

function reviveMember({ id }: RosterCommandOf<'revive'>, campaign: RosterView): Edited {
  const member = campaign.roster.survivors[id]
  if (!member?.dead) return stale()
  if (whereabouts(campaign, member)?.survivor.death) {
    return impossible(`${member.name} died on ${titleOf(campaign, member)}. Untick the box there.`)
  }
  return { ...done(`${member.name} is alive after all`), entry: { type: 'revive', id } }
}

export function editRoster(
  roster: StoredRoster,
  command: RosterCommand,
  campaign: RosterView,
): Edited {
  switch (command.type) {
    case 'save':
      return saveMember(roster, command, campaign)
    case 'set-photo':
      return setMemberPhoto(roster, command, campaign)
    case 'write':
      return writeLine(roster, command, campaign)
    case 'roll':
      return rollMember(roster, command, campaign)
    case 'add-group':
      return addGroup(roster, command, campaign)
    case 'remove':
      return removeMember(roster, command, campaign)
    case 'revive':
      return reviveMember(command, campaign)
  }
}
