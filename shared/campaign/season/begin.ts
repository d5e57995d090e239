import type { Game } from '../../core/game'
import { photosNamedIn } from '../../core/photo'
import { gameOf } from '../../games/list'
import { photoIn } from '../../journal/contents'
import { Journal } from '../../journal/journal'
import type { Checksum } from '../../journal/lines'
import { newCampaign, type Campaign } from '../campaign'
import { CAMPAIGN_JOURNAL } from '../campaign-journal'
import { commitOrThrow, type CampaignJournal } from '../driver'
import { settled } from '../ledger/ledger'

export interface Origin {
  id: string
  at: string
  checksum: Checksum
}

export function beginCampaign(
  game: Game,
  title: string,
  origin: Origin,
  beginning: Partial<Campaign> = {},
): CampaignJournal {
  const { id, at, checksum } = origin
  const campaign = { ...newCampaign(game, id, title), ...beginning }
  return Journal.begin(CAMPAIGN_JOURNAL, campaign, at, checksum)
}

/** What the next season takes from this one. */
export function carriedOn(campaign: Campaign, keepsRoster: boolean): Partial<Campaign> {
  const { rulings, length, ranking, redraws, notebook } = campaign
  // Removed players are left behind. The others are renumbered, because a newcomer's number is the
  // count of players plus one.
  const players = Object.fromEntries(
    Object.values(campaign.players)
      .filter(({ removed }) => !removed)
      .sort((a, b) => a.number - b.number)
      .map((player, index) => [player.id, { ...player, number: index + 1 }]),
  )
  const kept = {
    players,
    rulings,
    length,
    ...(ranking && { ranking }),
    ...(redraws && { redraws }),
    ...(notebook && { notebook }),
  }
  if (!keepsRoster) return kept
  const roster = gameOf(campaign).nextSeason(structuredClone(settled(campaign).roster))
  return { ...kept, roster }
}

export function beginNextSeason(
  last: CampaignJournal,
  title: string,
  origin: Origin,
  keepsRoster: boolean,
): CampaignJournal {
  const next = beginCampaign(gameOf(last.state), title, origin, carriedOn(last.state, keepsRoster))
  for (const name of photosNamedIn(next.state)) {
    const photo = photoIn(last.contents, name)
    if (photo) commitOrThrow(next, next.preparePhoto(photo, origin.at))
  }
  return next
}
