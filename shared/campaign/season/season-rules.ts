import { isEqual } from '../../core/is-equal'
import { done, impossible, stale, type Outcome } from '../../core/outcome'
import { photoNews, setPhoto } from '../../core/photo'
import { describeRuling, type RulingValues } from '../../core/rulings'
import { listed, plural } from '../../core/words'
import { gameOf } from '../../games/list'
import type { Moment } from '../../journal/kind'
import { beforeChange } from '../before-change'
import {
  matchesOf,
  planOf,
  rulingsOf,
  sidesOf,
  type Campaign,
  type PlannedMatch,
} from '../campaign'
import type { CommandOf } from '../commands'
import { rewordClosedMatches } from '../ledger/private-copies'
import { viewOf } from '../view'
import { rankingName, rankingOf } from './ranking'

export function setRulings(campaign: Campaign, rulings: Partial<RulingValues>): Outcome {
  const before = rulingsOf(campaign)
  const changes: string[] = []
  for (const [id, ruling] of Object.entries(gameOf(campaign).rulings)) {
    const value = rulings[id]
    if (value === undefined || String(value) === String(before[id])) continue
    campaign.rulings[id] = value
    changes.push(`${ruling.title}: ${describeRuling(ruling, value)}`)
  }
  return changes.length ? done(`House ruling changed. ${changes.join('; ')}`) : stale()
}

export function addPlayer(campaign: Campaign, { id, name }: CommandOf<'add-player'>): Outcome {
  if (campaign.players[id]) return stale()
  const number = Object.keys(campaign.players).length + 1
  campaign.players[id] = { id, name, number, active: true, removed: false }
  return done(`${name} joins`)
}

export function changePlayer(
  campaign: Campaign,
  command: CommandOf<'rename-player' | 'set-player-active' | 'set-player-photo'>,
): Outcome {
  const player = campaign.players[command.id]
  if (!player || player.removed) return impossible('That player is not in this campaign.')
  const { name } = player
  if (command.type === 'rename-player') {
    player.name = command.name
    return name === command.name ? stale() : done(`${name} is now called ${command.name}`)
  }
  if (command.type === 'set-player-photo') {
    return setPhoto(player, command.photo) ? done(photoNews(name, command.photo)) : stale()
  }
  if (player.active === command.active) return stale()
  player.active = command.active
  return done(`${name} ${command.active ? 'is back' : 'drops out'}`)
}

/** For a player who was added by mistake. One who has played drops out instead. */
export function removePlayer(campaign: Campaign, { id }: CommandOf<'remove-player'>): Outcome {
  const player = campaign.players[id]
  if (!player || player.removed) return stale()
  const before = beforeChange(campaign)
  const titles = matchesOf(before)
    .filter((match) => sidesOf(before, match).some(({ playerId }) => playerId === id))
    .map(({ title }) => title)
  if (titles.length) {
    const some = titles.length > 3 ? [...titles.slice(0, 2), `${titles.length - 2} more`] : titles
    return impossible(
      `${player.name} played in ${listed(some)}. Correct or remove that first, or let them drop out.`,
    )
  }
  player.removed = true
  for (const planned of campaign.plan.filter(({ playerIds }) => playerIds.includes(id))) {
    planned.playerIds = planned.playerIds.filter((other) => other !== id)
  }
  return done(`${player.name} is removed`)
}

export function setRanking(campaign: Campaign, { ranking }: CommandOf<'set-ranking'>): Outcome {
  if (isEqual(ranking, rankingOf(campaign))) return stale()
  campaign.ranking = ranking
  return done(`The standings go by ${rankingName(ranking).toLowerCase()}`)
}

export function setLength(campaign: Campaign, { length }: CommandOf<'set-length'>): Outcome {
  const { story, name } = gameOf(campaign)
  if (length.type === 'story' && !story) return impossible(`${name} has no story of scenarios.`)
  if (isEqual(length, campaign.length)) return stale()
  campaign.length = length
  if (length.type === 'rounds') return done(`The campaign lasts ${plural(length.rounds, 'round')}`)
  return done(
    length.type === 'open' ? 'The campaign has no set end' : 'The campaign follows the story',
  )
}

export function editRoster(
  campaign: Campaign,
  { command }: CommandOf<'roster'>,
  { seq }: Moment,
): Outcome {
  const outcome = gameOf(campaign).editRoster(
    campaign.roster,
    command,
    viewOf(beforeChange(campaign)),
  )
  if (!outcome.ok) return outcome
  if (outcome.entry !== undefined) campaign.entries.push({ recorded: seq, entry: outcome.entry })
  rewordClosedMatches(campaign)
  return outcome
}

/** Adds to the plan, or changes the entries that it already has. */
export function plan(campaign: Campaign, planned: PlannedMatch[]): Outcome {
  for (const entry of planned) {
    const index = campaign.plan.findIndex(({ id }) => id === entry.id)
    campaign.plan[index < 0 ? campaign.plan.length : index] = entry
  }
  const { match, matches } = gameOf(campaign).words
  return done(`Planned ${plural(planned.length, match, matches)}`)
}

export function replan(campaign: Campaign, command: CommandOf<'move-plan' | 'unplan'>): Outcome {
  const index = campaign.plan.findIndex(({ id }) => id === command.id)
  if (index < 0) return stale()
  const taken = campaign.plan.splice(index, 1)
  const { match } = gameOf(campaign).words
  if (command.type === 'unplan') return done(`Took a ${match} off the plan`)
  // `to` counts only the planned games that are still to come.
  const others = planOf(beforeChange(campaign)).filter(({ id }) => id !== command.id)
  const next = campaign.plan.findIndex(({ id }) => id === others[command.to]?.id)
  campaign.plan.splice(next < 0 ? campaign.plan.length : next, 0, ...taken)
  return done(`Moved a planned ${match} to place ${command.to + 1}`)
}
