import { byId } from '../../core/by-id'
import { impossible, type Objection } from '../../core/outcome'
import { gameOf } from '../../games/list'
import type { Actor } from '../../journal/entry'
import { matchOf, playersOf, type Campaign } from '../campaign'
import { commandSchemaOf } from '../commands'
import { rosterOf } from '../ledger/ledger'
import { playerIdOf } from '../merges'
import { sitterOf } from '../portraits'

export const actorOf = (playerId: string): Actor => `player:${playerId}`

export const playerOf = (campaign: Campaign, actor: Actor) =>
  playersOf(campaign).find(({ id }) => actorOf(id) === actor)

/** The player whose phone joined as `playerId`, which may have been merged into another since. */
export const seatedPlayer = (campaign: Campaign, playerId: string | null | undefined) =>
  byId(playersOf(campaign), playerId && playerIdOf(campaign, playerId))

export const onlyAtTheLaptop = () => impossible('That can be done only at the laptop.')
const notYours = () => impossible('That is not yours to do now. Play may have moved on.')

/** A player may play their own side, write on their own sheet and choose their own photo, and may overrule nothing. */
export function whyNotPermit(campaign: Campaign, actor: Actor, input: unknown): Objection {
  const game = gameOf(campaign)
  const player = playerOf(campaign, actor)
  const command = commandSchemaOf(game).safeParse(input).data
  if (!player || !command) return onlyAtTheLaptop()
  if (command.type === 'set-player-photo') return command.id === player.id ? null : notYours()
  if (command.type === 'redraw') {
    return sitterOf(campaign, command.id)?.playerId === player.id ? null : notYours()
  }
  if (command.type === 'roster') {
    const isOwn = game.phone.permitsEdit(rosterOf(campaign), command.command, player.id)
    return isOwn ? null : notYours()
  }
  if (command.type !== 'play' || command.override) return onlyAtTheLaptop()
  const match = matchOf(campaign, command.matchId)
  if (match?.status !== 'playing') return impossible(`That ${game.words.match} is not in play.`)
  return game.phone.permits(match.state, command.command, player.id) ? null : notYours()
}
