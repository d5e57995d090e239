import type { Game } from '../core/game'
import { toolsOf } from '../games/tools'
import { driverOn, type CampaignJournal } from './driver'
import { beginCampaign, type Origin } from './season/begin'

/** A game's demo campaign, played through its real commands with seeded dice. */
export function demoCampaign(game: Game, origin: Origin): CampaignJournal {
  const { demo } = toolsOf(game)
  const journal = beginCampaign(
    game,
    demo.title,
    origin,
    game.story && { length: { type: 'story' } },
  )
  demo.play(driverOn(journal, 1, () => origin.at))
  return journal
}
