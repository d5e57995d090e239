import { offer } from '../../../core/offer'
import { total } from '../../../core/total'
import { plural } from '../../../core/words'
import { partsOf, type Aftermath } from '../roster/aftermath'
import type { NewEntry } from '../roster/entries'
import { holdsOut } from '../roster/fielding'
import { newBooks, scarFrom, type Books, type Roster } from '../roster/state'
import { findMiniature, placesOf, type Team } from '../roster/team'
import type { Rulings } from '../rulings'
import { advanceChoices, advancesDue } from './advances'
import { SCARS, scarsOf } from './scars'
import { priceOf, whyNotSpend } from './spending'

/** The team's miniatures, living or dead, without those that a recruit has replaced. */
export const serving = (team: Team) =>
  team.units.flatMap((unit) => placesOf(unit).map((miniature) => ({ unit, miniature })))

/** Those who have an advance to choose, with what each may take. */
export const advancesToChoose = (team: Team, rulings: Rulings) =>
  serving(team)
    .filter(({ miniature }) => miniature.condition !== 'dead' && advancesDue(miniature, rulings))
    .map((one) => ({ ...one, choices: advanceChoices(one.unit.card, one.miniature) }))

/** Each recruit and treatment that the team has a use for, whether or not it can pay. */
export function purchaseOffers(team: Team, books: Books, rulings: Rulings) {
  return serving(team).flatMap((one) => {
    const { number, condition } = one.miniature
    const wanted: [string, NewEntry][] =
      condition === 'dead'
        ? [['Recruit', { type: 'recruit', number }]]
        : [...new Set(scarsOf(one.miniature))].map((scar) => [
            `Treat ${SCARS[scar].name.toLowerCase()}`,
            { type: 'treat', number, scar },
          ])
    return wanted.map(([label, command]) => {
      const entry = { ...command, id: 'offer', teamId: team.id }
      const buy = offer(label, command, whyNotSpend(team, books, entry, rulings))
      return { ...one, ...buy, price: priceOf(team, entry, rulings) }
    })
  })
}

/** The miniatures Slain in one game, with their fates. Those that were already dead are left out. */
export function slainIn(game: { id: string; aftermath: Aftermath }, team: Team, books: Books) {
  return partsOf(game.aftermath, team.id).flatMap(({ id, number, end }) => {
    const found = end === 'slain' && findMiniature(team, number)
    if (!found) return []
    const roll = game.aftermath.rolls[id] ?? null
    const fate = books.fates[game.id]?.[number] ?? null
    if (!fate && found.miniature.condition === 'dead') return []
    const scarRoll = game.aftermath.scarRolls?.[id] ?? null
    const scar = fate === 'scarred' ? scarFrom(books, game.id, number) : null
    return [{ ...found, number, roll, fate, scarRoll, scar }]
  })
}

interface FinishedGame {
  id: string
  aftermath: Aftermath | null
}

/** What is left to do after a game: fates to roll, and advances if it was the team's last game. */
export function toDoFor(
  { id, aftermath }: FinishedGame,
  teams: { team: Team; books?: Books }[],
  rulings: Rulings,
): string[] {
  const fates = total(teams, ({ team, books = newBooks() }) =>
    aftermath ? slainIn({ id, aftermath }, team, books).filter(({ roll }) => !roll).length : 0,
  )
  const advances = total(teams, ({ team, books }) =>
    books?.lastGameId === id ? advancesToChoose(team, rulings).length : 0,
  )
  return [
    ...(fates ? [`${plural(fates, 'fate')} to roll`] : []),
    ...(advances ? [`${plural(advances, 'advance')} to choose`] : []),
  ]
}

export function toDo(
  game: FinishedGame,
  { roster, rulings }: { roster: Roster; rulings: Rulings },
) {
  const teams = Object.keys(game.aftermath?.teams ?? {})
    .flatMap((teamId) => roster.teams[teamId] ?? [])
    .filter(({ team }) => holdsOut(team, rulings))
  return teams.length ? toDoFor(game, teams, rulings) : null
}
