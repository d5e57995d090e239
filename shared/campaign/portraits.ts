import { byId } from '../core/by-id'
import { done, impossible, stale, type Outcome } from '../core/outcome'
import { gameOf } from '../games/list'
import { beforeChange } from './before-change'
import { playersOf, type Campaign } from './campaign'
import type { CommandOf } from './commands'
import { viewOf } from './view'

/** The player or character with this id, and the player whose it is. */
export function sitterOf(campaign: Campaign, id: string) {
  const players = playersOf(campaign).map(({ id, name }) => ({ id, name, playerId: id }))
  const characters = gameOf(campaign)
    .entrants(viewOf(campaign))
    .flatMap(({ characters, playerId }) => characters.map((one) => ({ ...one, playerId })))
  return byId([...players, ...characters], id)
}

export function redraw(campaign: Campaign, { id, count }: CommandOf<'redraw'>): Outcome {
  const sitter = sitterOf(beforeChange(campaign), id)
  if (!sitter) return impossible('They are not in this campaign.')
  if (campaign.redraws?.[id] === count) return stale()
  campaign.redraws ??= {}
  campaign.redraws[id] = count
  return done(`${sitter.name} has a new portrait`)
}
