import type { Verdict } from '../../core/result'
import { findGame } from '../../games/list'
import type { Club } from './club'
import type { Person } from './people'

/** One person's row in a game's all-time table. */
export interface AllTimeRow {
  person: Person
  place: number
  played: number
  verdicts: Record<Verdict, number>
  score: number
  titles: number
}

/** League points depend on each campaign's rulings, so they cannot be added up across campaigns. */
const compare = (a: AllTimeRow, b: AllTimeRow) =>
  b.verdicts.win - a.verdicts.win || b.verdicts.draw - a.verdicts.draw || b.score - a.score

export function allTimeTable({ matches, seasons }: Club, game: string): AllTimeRow[] {
  const byPerson = new Map<Person, AllTimeRow>()
  function rowOf(person: Person): AllTimeRow {
    const row = byPerson.get(person) ?? {
      person,
      place: 1,
      played: 0,
      verdicts: { win: 0, draw: 0, loss: 0 },
      score: 0,
      titles: 0,
    }
    byPerson.set(person, row)
    return row
  }
  const isOfGame = (one: { game: string }) => one.game === game
  for (const { person, verdict, score } of matches
    .filter(isOfGame)
    .flatMap((one) => one.showings)) {
    const row = rowOf(person)
    row.played++
    row.verdicts[verdict]++
    row.score += score
  }
  for (const person of seasons.filter(isOfGame).flatMap((one) => one.champions))
    rowOf(person).titles++
  const rows = [...byPerson.values()].sort(
    (a, b) => compare(a, b) || a.person.name.localeCompare(b.person.name),
  )
  for (const row of rows) row.place = 1 + rows.findIndex((other) => compare(other, row) === 0)
  return rows
}

/** How often someone finished ahead of a rival, level with them, and behind. */
export interface Rivalry {
  rival: Person
  ahead: number
  level: number
  behind: number
}

export const meetingsIn = ({ ahead, level, behind }: Rivalry): number => ahead + level + behind

/** The most often met come first. Those who play on one side are not rivals. */
export function headToHead({ matches }: Club, key: string): Rivalry[] {
  const byRival = new Map<Person, Rivalry>()
  for (const { game, showings } of matches) {
    const own = showings.find(({ person }) => person.key === key)
    if (!own || findGame(game)?.isCooperative) continue
    for (const { person: rival, place } of showings.filter((one) => one !== own)) {
      const rivalry = byRival.get(rival) ?? { rival, ahead: 0, level: 0, behind: 0 }
      if (own.place === place) rivalry.level++
      else rivalry[own.place < place ? 'ahead' : 'behind']++
      byRival.set(rival, rivalry)
    }
  }
  return [...byRival.values()].sort(
    (a, b) => meetingsIn(b) - meetingsIn(a) || a.rival.name.localeCompare(b.rival.name),
  )
}
