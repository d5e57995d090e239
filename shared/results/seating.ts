import { storedMatches, type Campaign } from '../campaign/campaign'
import type { CommandOf } from '../campaign/commands'
import { playersIn } from '../campaign/season/rounds'
import { LIMITS } from '../core/fields'
import { nameKey } from './cells'
import { sheetPlayers, type Person } from './names'
import type { Item } from './read'
import type { SeatedItem } from './unplayed'

export type Players = Campaign['players']

/** Gives each entry its player. Those that the campaign lacks are in `players` with new ids. */
export function seat(campaign: Campaign, items: Item[], people: Person[], newId: () => string) {
  const known = new Map(sheetPlayers(campaign).map((player) => [player.key, player.id]))
  const players: Players = { ...campaign.players }
  for (const { key, name, countsAs } of people) {
    if (key !== countsAs || known.has(key)) continue
    const id = newId()
    known.set(key, id)
    players[id] = { id, name, number: LIMITS.players + known.size, active: true, removed: false }
  }
  const ids = new Map(people.map(({ key, countsAs }) => [key, known.get(countsAs)]))
  const seated = items.map((item): SeatedItem => ({
    ...item,
    entries: item.entries.map((one) => ({
      ...one,
      playerId: (!one.isGuest && ids.get(nameKey(one.name))) || null,
    })),
  }))
  return { players, seated }
}

export const idsIn = (sides: { playerId: string | null }[]) => [
  ...new Set(sides.flatMap(({ playerId }) => playerId ?? [])),
]

/** Only those that something new names join. An old sheet does not drop someone who plays here. */
export function addPlayers(
  command: CommandOf<'import-results'>,
  campaign: Campaign,
  players: Players,
  items: SeatedItem[],
) {
  const listed = items.flatMap(({ kind, entries }) => (kind === 'player' ? entries : []))
  const needed = new Set([
    ...idsIn([
      ...listed,
      ...command.matches.flatMap(({ result }) => result.sides),
      ...command.byes,
      ...command.adjustments,
    ]),
    ...command.walkovers.flatMap(({ playerIds }) => playerIds),
  ])
  command.players = Object.values(players).flatMap(({ id, name }) =>
    needed.has(id) && !campaign.players[id] ? { id, name } : [],
  )
  const hasPlayed = new Set(storedMatches(campaign).flatMap((match) => playersIn(campaign, match)))
  command.droppedOutIds = idsIn(listed.filter(({ mark }) => mark === 'dropped-out')).filter(
    (id) => players[id]?.active && !hasPlayed.has(id),
  )
}
