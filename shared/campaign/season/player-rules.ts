import { done, impossible, stale, type Outcome } from '../../core/outcome'
import { photoNews, setPhoto } from '../../core/photo'
import { withDefaults } from '../../core/rulings'
import { listed, plural } from '../../core/words'
import { gameOf } from '../../games/list'
import { beforeChange } from '../before-change'
import { matchesOf, sidesOf, type Campaign, type StoredMatch } from '../campaign'
import type { CommandOf } from '../commands'
import { playerName } from '../headline'
import { playerIdOf } from '../merges'

const notHere = () => impossible('That player is not in this campaign.')

export function addPlayers(campaign: Campaign, players: { id: string; name: string }[]): Outcome {
  for (const { id, name } of players) {
    if (campaign.players[id]) return stale()
    const number = Object.keys(campaign.players).length + 1
    campaign.players[id] = { id, name, number, active: true, removed: false }
  }
  const names = players.map(({ name }) => name)
  const who = names.length > 4 ? plural(names.length, 'player') : listed(names)
  return done(`${who} ${names.length > 1 ? 'join' : 'joins'}`)
}

export function changePlayer(
  campaign: Campaign,
  command: CommandOf<'rename-player' | 'set-player-active' | 'set-player-photo'>,
): Outcome {
  const player = campaign.players[command.id]
  if (!player || player.removed) return notHere()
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

function someTitles(matches: { title: string }[]): string {
  const titles = matches.map(({ title }) => title)
  return listed(titles.length > 3 ? [...titles.slice(0, 2), `${titles.length - 2} more`] : titles)
}

/** For a player who was added by mistake. One who has played drops out instead. */
export function removePlayer(campaign: Campaign, { id }: CommandOf<'remove-player'>): Outcome {
  const player = campaign.players[id]
  if (!player || player.removed) return stale()
  const before = beforeChange(campaign)
  const played = matchesOf(before).filter((match) =>
    sidesOf(before, match).some(({ playerId }) => playerId === id),
  )
  if (played.length) {
    return impossible(
      `${player.name} played in ${someTitles(played)}. Let them drop out or, if they are here twice, merge the two.`,
    )
  }
  player.removed = true
  const isThem = (other: string | null) => other !== null && playerIdOf(before, other) === id
  const without = (ids: string[]) => ids.filter((other) => !isThem(other))
  for (const fixture of Object.values(campaign.fixtures)) {
    if (!fixture.playerIds.some(isThem)) continue
    fixture.playerIds = without(fixture.playerIds)
    if (fixture.settlement?.type === 'walkover') fixture.settlement = null
  }
  for (const round of Object.values(campaign.rounds)) {
    if (round.playerIds.some(isThem)) round.playerIds = without(round.playerIds)
    if (isThem(round.byeId)) round.byeId = null
  }
  for (const adjustment of Object.values(before.adjustments)) {
    if (isThem(adjustment.playerId)) delete campaign.adjustments[adjustment.id]
  }
  return done(`${player.name} is removed`)
}

/** Whether two entries that are merged into one both have a side, in its result or as it was played. */
export function hasMergedRivals(campaign: Campaign, match: StoredMatch): boolean {
  if (match.removed) return false
  const game = gameOf(campaign)
  const played =
    match.state === null
      ? null
      : game.result(match.state, withDefaults(game.rulings, match.rulings))
  return [match.result, played].some((result) => {
    const entries = new Set(result?.sides.flatMap(({ playerId }) => playerId ?? []))
    return new Set([...entries].map((id) => playerIdOf(campaign, id))).size < entries.size
  })
}

/** Makes two entries one person. `id` goes, and all that names it is read as `intoId`'s. */
export function mergePlayer(
  campaign: Campaign,
  { id, intoId }: CommandOf<'merge-player'>,
): Outcome {
  const before = beforeChange(campaign)
  const going = before.players[id]
  if (id === intoId || going?.mergedInto === intoId) return stale()
  if (going?.removed !== false || before.players[intoId]?.removed !== false) return notHere()
  const gone = { removed: true, mergedInto: intoId }
  const after = { ...before, players: { ...before.players, [id]: { ...going, ...gone } } }
  const [name, intoName] = [id, intoId].map((playerId) => playerName(before, { playerId }))
  const shared = Object.values(before.matches).filter((match) => hasMergedRivals(after, match))
  if (shared.length) {
    return impossible(
      `${name} and ${intoName} both played in ${someTitles(shared)}, so they cannot be one person.`,
    )
  }
  Object.assign(campaign.players[id] ?? {}, gone)
  return done(`${name} is merged into ${intoName}`)
}
