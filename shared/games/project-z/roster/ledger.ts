import type { Match } from '../../../core/game'
import type { Ledger, Problem } from '../../../core/ledger'
import { listed } from '../../../core/words'
import { amend, Amendment } from '../hold-out/amendments'
import { toDo } from '../hold-out/offers'
import { settleHoldOut, type PlayedGame } from '../hold-out/settle'
import { entryProblems, spend } from '../hold-out/spending'
import type { Rulings } from '../rulings'
import type { ProjectZ } from '../types'
import { aftermath, Aftermath, cast, casualties, partOf, type TeamPart } from './aftermath'
import type { RosterCommand } from './commands'
import { withCredits } from './credits'
import { LedgerEntry } from './entries'
import { conditionOf, conditionsOf, holdsOut } from './fielding'
import { inFull, unnamedPlayers, withPlayers } from './lineups'
import { newBooks, type Roster } from './state'
import { findMiniature, miniatureLabel, miniaturesOf, type Team } from './team'

/** Reports miniatures that played in a game although they were dead or resting by then. */
function unfitPlayers(team: Team, part: TeamPart, game: PlayedGame, rulings: Rulings): Problem[] {
  return (['dead', 'resting'] as const).flatMap((condition) => {
    const unfit = miniaturesOf(team)
      .filter(({ miniature }) => partOf(part, miniature).part)
      .filter(({ miniature }) => conditionOf(team, miniature, rulings) === condition)
    if (!unfit.length) return []
    const labels = unfit.map(({ miniature, unit }) => miniatureLabel(miniature, unit.card))
    const numbers = unfit.map(({ miniature }) => miniature.number)
    return {
      id: `${game.id} ${team.id} ${condition} ${numbers.join(' ')}`,
      text: `${listed(labels)} (${team.name}) played while ${condition}.`,
      entrantId: team.id,
    }
  })
}

/** Carry-over (house): the Slain may stay dead, and the Shocked may start the next game Shocked. */
function carryOver(team: Team, part: TeamPart, rulings: Rulings): void {
  for (const { miniature } of miniaturesOf(team)) {
    const end = partOf(part, miniature).part?.end
    if (conditionOf(team, miniature, rulings) === 'dead' || !end) continue
    const lasting = ({ operative: 'ready', shocked: 'shocked', slain: 'dead' } as const)[end]
    miniature.condition = conditionsOf(team, rulings).includes(lasting) ? lasting : 'ready'
  }
}

export function settle(
  roster: Roster,
  after: Aftermath,
  game: PlayedGame,
  rulings: Rulings,
): Problem[] {
  return Object.entries(after.teams).flatMap(([teamId, named]) => {
    const enlisted = roster.teams[teamId]
    if (!enlisted) return []
    const { team } = enlisted
    const unnamed = unnamedPlayers(enlisted, named, rulings)
    if (unnamed.length) (enlisted.unnamedPlayers ??= {})[game.id] = unnamed
    const part = (after.teams[teamId] = withPlayers(named, unnamed))
    const problems = unfitPlayers(team, part, game, rulings)
    // A rest, or a Shock, lasts until the team's next game is over, whoever played in it.
    for (const { miniature } of miniaturesOf(team)) {
      if (['resting', 'shocked'].includes(miniature.condition)) miniature.condition = 'ready'
    }
    if (holdsOut(team, rulings)) {
      problems.push(...settleHoldOut(team, (enlisted.books ??= newBooks()), after, game, rulings))
    } else carryOver(team, part, rulings)
    return problems
  })
}

function enter(roster: Roster, entry: LedgerEntry, rulings: Rulings): Problem<RosterCommand>[] {
  const enlisted = roster.teams[entry.teamId]
  if (!enlisted || enlisted.takenBack?.includes(entry.id)) return []
  const { team } = enlisted
  if (entry.type === 'condition') {
    const miniature = findMiniature(team, entry.number)?.miniature
    if (miniature) miniature.condition = entry.condition
  }
  if (!holdsOut(team, rulings)) return []
  const books = (enlisted.books ??= newBooks())
  const problems = entryProblems(team, books, entry, rulings)
  spend(team, books, entry, rulings)
  return problems
}

export const ledger: Ledger<ProjectZ, Match<ProjectZ>> = {
  schemas: { aftermath: Aftermath, entry: LedgerEntry },
  countsWhileOpen: false,
  aftermath: (fight, earlier) => withCredits(aftermath(fight, earlier), earlier),
  inFull,
  entrantOf: ({ teamId }) => teamId,
  cast,
  casualties,
  settle,
  enter,
  afterGame: { schema: Amendment, amend, toDo },
}
