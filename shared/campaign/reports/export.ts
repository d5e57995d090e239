import { pagesOf } from '../../core/notebook'
import { gameOf } from '../../games/list'
import {
  adjustmentsOf,
  planOf,
  readMatch,
  rulingsOf,
  storedMatches,
  type Campaign,
  type StoredMatch,
} from '../campaign'
import { settled } from '../ledger/ledger'
import { withPresentWording } from '../ledger/private-copies'
import { playerIdOf } from '../merges'
import { rankingOf } from '../season/ranking'
import { roundsOf } from '../season/rounds'
import { standings } from '../season/standings'

/** Other programs read the export, so it has its own version, and a field may only be added. */
const EXPORT_VERSION = 1

function exportMatch(campaign: Campaign, stored: StoredMatch) {
  const { id, number, title, status, startedAt, rulings, result, notes, struck, aftermath } =
    readMatch(campaign, stored)
  const inFull =
    aftermath && gameOf(campaign).ledger?.inFull?.(aftermath, id, settled(campaign).roster)
  // The state is as it was played, under the names that the players had then.
  return {
    id,
    title,
    startedAt,
    rulings,
    state: stored.state,
    result,
    status,
    number,
    notes,
    struck,
    aftermath: inFull ?? aftermath,
    roundId: stored.roundId,
    ...(stored.facts && { facts: stored.facts }),
    ...(stored.written && { written: stored.written }),
    ...(stored.photo && { photo: stored.photo }),
  }
}

export function exportOf(campaign: Campaign) {
  const matches = storedMatches(campaign).map(
    (one) => [one.id, exportMatch(campaign, withPresentWording(campaign, one))] as const,
  )
  const players = Object.values(campaign.players)
    .filter(({ removed }) => !removed)
    .map(
      ({ id, name, number, active, photo }) =>
        [id, { id, name, number, active, ...(photo && { photo }) }] as const,
    )
  return {
    format: 'safehouse-export' as const,
    version: EXPORT_VERSION,
    campaign: {
      id: campaign.id,
      title: campaign.title,
      game: campaign.game,
      archived: campaign.archived,
      length: campaign.length,
      ranking: rankingOf(campaign),
      ended: campaign.ended,
      players: Object.fromEntries(players),
      mergedPlayers: Object.values(campaign.players).flatMap(({ id, name, mergedInto }) =>
        mergedInto ? { id, name, mergedInto: playerIdOf(campaign, id) } : [],
      ),
      rulings: rulingsOf(campaign),
      roster: settled(campaign).roster,
      plan: planOf(campaign).map(({ id, title, scenarioId, playerIds, roundId }) => ({
        id,
        title,
        scenarioId,
        playerIds,
        roundId,
      })),
      rounds: roundsOf(campaign).map(({ id, name, date, playerIds, byeId }) => ({
        id,
        name,
        date,
        playerIds,
        byeId,
      })),
      adjustments: adjustmentsOf(campaign).map(({ playerId, points, reason }) => ({
        playerId,
        points,
        reason,
      })),
      matches: Object.fromEntries(matches),
      ...(campaign.notebook && { notebook: pagesOf(campaign.notebook) }),
    },
    standings: standings(campaign).map((row) => structuredClone(row)),
  }
}
