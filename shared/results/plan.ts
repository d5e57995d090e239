import { storedMatches, type Campaign } from '../campaign/campaign'
import type { CommandOf } from '../campaign/commands'
import { headline } from '../campaign/headline'
import { impossible, type Refused } from '../core/outcome'
import type { Side } from '../core/result'
import { capitalised, listed } from '../core/words'
import { gameOf } from '../games/list'
import { quoted } from '../sheets/cells'
import type { Person } from './names'
import type { Item } from './read'
import { idsOfNew } from './repeats'
import { RoundFinder } from './rounds'
import { addPlayers, idsIn, seat, type Players } from './seating'
import { sidesFrom, withWinner } from './sides'
import { addUnplayed, type SeatedItem } from './unplayed'

/** What the screen knows, and the rules do not: its clock, its time zone and new ids. */
export interface Surroundings {
  today: string
  eveningOf(time: string): string
  timeOn(day: string): string
  newId(): string
}

export interface ImportPlan {
  ok: true
  command: CommandOf<'import-results'>
  /** Every game of the sheet, for the preview. */
  games: { day: string; headline: string; isNew: boolean }[]
  warnings: string[]
}

function gameFrom(campaign: Campaign, players: Players, item: SeatedItem, today: string) {
  const stop = (cause: string) => impossible(`${item.where}: ${cause}`)
  if (item.day && item.day > today) return stop(`The date ${item.day} has not come yet.`)
  const entries = withWinner(item.entries, item.winner)
  if (!entries) return stop(`The winner, ${quoted(item.winner)}, has no result in it.`)
  // Only this game's players are passed, because the checks go through all of them for each side.
  const own = Object.fromEntries(idsIn(entries).map((id) => [id, players[id]])) as Players
  const named = { ...campaign, players: own, matches: {} }
  const sides = sidesFrom(named, entries, item.isOverruled)
  if ('ok' in sides) {
    // A slip in a game's number or date parts it in two, so say which rows were taken together.
    const who = listed(entries.map(({ name }) => name || 'a guest'))
    const which = item.key
      ? `${capitalised(gameOf(campaign).words.match)} ${quoted(item.key)}`
      : 'It'
    const isFew =
      sides.rule === 'Players' && entries.length < Math.max(2, gameOf(campaign).seats.min)
    return stop(isFew ? `${sides.message} ${which} has only ${who}.` : sides.message)
  }
  return { item, sides, headline: headline(named, { sides }) }
}

function warningsOf(
  campaign: Campaign,
  items: Item[],
  { matches }: ImportPlan['command'],
): string[] {
  const { words, seats } = gameOf(campaign)
  const seatsTaken = [...storedMatches(campaign, ({ struck }) => !struck), ...matches].flatMap(
    ({ roundId, result }) => idsIn(result?.sides ?? []).map((id) => `${roundId} ${id}`),
  )
  return [
    items.some(({ day }) => !day) && `There are no dates, so the ${words.matches} are dated today.`,
    items.some(({ entries }) => entries.some(({ score }) => score === null)) &&
      `Where the sheet has no ${words.score}, 0 is entered.`,
    seats.paired &&
      items.some(({ round }) => round) &&
      new Set(seatsTaken).size < seatsTaken.length &&
      'Someone will have two games in one round, and both count. To give them new rounds, set the Round column to Not used.',
  ].flatMap((warning) => warning || [])
}

/** What importing a sheet would add to a campaign, or the first thing in it that is doubtful. */
export function planImport(
  campaign: Campaign,
  items: Item[],
  people: Person[],
  here: Surroundings,
): ImportPlan | Refused {
  const { players, seated } = seat(campaign, items, people, here.newId)
  const games: { item: SeatedItem; sides: Side[]; headline: string }[] = []
  for (const item of seated.filter(({ kind }) => kind === 'game')) {
    const game = gameFrom(campaign, players, item, here.today)
    if ('ok' in game) return game
    games.push(game)
  }
  const dayOf = ({ item }: { item: Item }) => item.day ?? here.today
  games.sort((a, b) => dayOf(a).localeCompare(dayOf(b)))
  const starts = idsOfNew(campaign, games, here.eveningOf)
  const finder = new RoundFinder(campaign, here.newId)
  let number = Object.keys(campaign.matches).length
  const matches = games.flatMap(({ item, sides }, at) => {
    if (!starts[at]) return []
    const usual = `${capitalised(gameOf(campaign).words.match)} ${++number}`
    return {
      id: `${starts[at]}-${here.newId().replaceAll('-', '_')}`,
      title: item.title || (/\p{L}/u.test(item.key) ? item.key : usual),
      date: here.timeOn(dayOf({ item })),
      result: { sides },
      ...finder.place(idsIn(sides), dayOf({ item }), item.round),
    }
  })
  const command: ImportPlan['command'] = {
    type: 'import-results',
    players: [],
    droppedOutIds: [],
    rounds: finder.opened,
    matches,
    byes: [],
    walkovers: [],
    adjustments: [],
  }
  const others = seated.filter(({ kind }) => kind !== 'game' && kind !== 'player')
  const cause = addUnplayed(command, others, campaign, finder, here.newId)
  if (cause) return impossible(cause)
  addPlayers(command, campaign, players, seated)
  const fresh = games.flatMap(({ item }, at) => (starts[at] ? item : []))
  return {
    ok: true,
    command,
    games: games.map((game, at) => ({
      day: dayOf(game),
      headline: game.headline,
      isNew: !!starts[at],
    })),
    warnings: warningsOf(campaign, fresh, command),
  }
}
