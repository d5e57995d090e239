import type { Game } from '../core/game'
import { Journal } from '../core/journal/journal'
import type { Checksum } from '../core/journal/lines'
import { newCampaign } from './campaign'
import { CAMPAIGN_JOURNAL } from './campaign-journal'
import { driverOn, type CampaignJournal } from './driver'

export interface Origin {
  id: string
  at: string
  checksum: Checksum
}

export function beginCampaign(game: Game, title: string, origin: Origin): CampaignJournal {
  const { id, at, checksum } = origin
  return Journal.begin(CAMPAIGN_JOURNAL, newCampaign(game, id, title), at, checksum)
}

/** A game's demo campaign, played through its real commands with seeded dice. */
export function demoCampaign(game: Game, origin: Origin): CampaignJournal {
  const journal = beginCampaign(game, game.demo.title, origin)
  game.demo.play(driverOn(journal, 1, () => origin.at))
  return journal
}
