import { explainIssue } from '../core/fields'
import { done, stale, type Outcome } from '../core/outcome'
import { gameOf } from '../games/list'
import { isPlayer, type Actor, type JournalEntry } from '../journal/entry'
import type { JournalKind, Moment } from '../journal/kind'
import type { Campaign } from './campaign'
import { checkParts, checkWhole } from './checks'
import { commandSchemaOf, type CampaignCommand } from './commands'
import { brokenInvariant } from './invariants'
import { importResults } from './ledger/import-rules'
import { changeMatch, startMatch } from './ledger/match-rules'
import { letStand } from './ledger/problems'
import { recordMatch } from './ledger/result-rules'
import { gamesIn, MIGRATIONS, VERSION } from './migrations'
import { removePage, writePage } from './notebook'
import { redraw } from './portraits'
import { checkPast } from './reports/replay'
import { movePlan, plan, settleFixture, unplan } from './season/fixture-rules'
import { addPlayers, changePlayer, mergePlayer, removePlayer } from './season/player-rules'
import { setRound } from './season/round-rules'
import {
  adjustPoints,
  editRoster,
  removeAdjustment,
  setLength,
  setRanking,
  setRulings,
} from './season/season-rules'

function apply(campaign: Campaign, command: CampaignCommand, moment: Moment): Outcome {
  switch (command.type) {
    case 'rename':
      if (campaign.title === command.title) return stale()
      campaign.title = command.title
      return done(`The campaign is now called ${command.title}`)
    case 'archive':
      campaign.archived = command.archived
      return done(`The campaign is ${command.archived ? 'archived' : 'back from the archive'}`)
    case 'set-rulings':
      return setRulings(campaign, command.rulings, moment)
    case 'set-length':
      return setLength(campaign, command)
    case 'set-ranking':
      return setRanking(campaign, command)
    case 'end':
      if (campaign.ended === command.ended) return stale()
      campaign.ended = command.ended
      return done(command.ended ? 'The campaign is over' : 'The campaign goes on')
    case 'remove-player':
      return removePlayer(campaign, command)
    case 'add-player':
      return addPlayers(campaign, [command])
    case 'add-players':
      return addPlayers(campaign, command.players)
    case 'merge-player':
      return mergePlayer(campaign, command)
    case 'rename-player':
    case 'set-player-active':
    case 'set-player-photo':
      return changePlayer(campaign, command)
    case 'redraw':
      return redraw(campaign, command)
    case 'plan':
      return plan(campaign, command)
    case 'move-plan':
      return movePlan(campaign, command)
    case 'unplan':
      return unplan(campaign, command)
    case 'settle-fixture':
      return settleFixture(campaign, command)
    case 'set-round':
      return setRound(campaign, command)
    case 'adjust-points':
      return adjustPoints(campaign, command)
    case 'remove-adjustment':
      return removeAdjustment(campaign, command)
    case 'let-stand':
      return letStand(campaign, command)
    case 'roster':
      return editRoster(campaign, command, moment)
    case 'write-page':
      return writePage(campaign, command)
    case 'remove-page':
      return removePage(campaign, command)
    case 'start':
      return startMatch(campaign, command, moment)
    case 'record':
      return recordMatch(campaign, command, moment)
    case 'import-results':
      return importResults(campaign, command)
    case 'correct-result': {
      const outcome = changeMatch(campaign, command, moment)
      const { matchId, day } = command
      if (outcome.ok && day) setRound(campaign, { type: 'set-round', matchId, day })
      return outcome
    }
    default:
      return changeMatch(campaign, command, moment)
  }
}

/** Which undo a command belongs to. Adding, moving or removing a match is the campaign's. */
function placeOf(command: CampaignCommand, by: Actor): Pick<JournalEntry, 'match' | 'reach'> {
  if (!('matchId' in command)) return { match: null, reach: isPlayer(by) ? 'sheet' : 'campaign' }
  const { type, matchId: match } = command
  if (type === 'play' || type === 'stop') return { match, reach: 'play' }
  const isMove =
    type === 'set-round' || (type === 'correct-result' && !!(command.day ?? command.date))
  const isCampaigns = isMove || ['start', 'record', 'remove-match'].includes(type)
  return { match, reach: isCampaigns ? 'campaign' : 'match' }
}

export const CAMPAIGN_JOURNAL: JournalKind<Campaign, CampaignCommand> = {
  holds: 'campaign',
  version: VERSION,
  migrations: MIGRATIONS,
  gamesIn,
  parseCommand(input, campaign) {
    const parsed = commandSchemaOf(gameOf(campaign)).safeParse(input)
    return parsed.success ? { command: parsed.data } : { problem: explainIssue(parsed.error) }
  },
  apply,
  placeOf,
  brokenInvariant,
  isMilestone(command, campaign) {
    if (command.type === 'play') return !!gameOf(campaign).endsEvening?.(command.command)
    return ['finish', 'record', 'import-results'].includes(command.type)
  },
  checkParts,
  checkWhole,
  checkPast,
}
