import { findMiniature, placesOf, showAs, shownNumber, type Miniature, type Team } from './team'

/** Gives a miniature the number on its base. Whoever showed that number takes its old one. */
export function renumber(team: Team, miniature: Miniature, shown: number): void {
  const other = team.units.flatMap(placesOf).find((one) => shownNumber(one) === shown)
  if (other) showAs(other, shownNumber(miniature))
  showAs(miniature, shown)
}

/** A new miniature whose number is already on another's base takes the lowest that is free. */
export function keepNumbersApart(team: Team): void {
  const places = team.units.flatMap(placesOf).toSorted((a, b) => a.number - b.number)
  for (const [index, miniature] of places.entries()) {
    const earlier = places.slice(0, index).map(shownNumber)
    if (!earlier.includes(shownNumber(miniature))) continue
    const taken = places.map(shownNumber)
    let free = 1
    while (taken.includes(free)) free += 1
    showAs(miniature, free)
  }
}

/** "#3": the number on the base of the miniature that has this id. */
export function baseOf(team: Team | undefined, number: number): string {
  const found = team && findMiniature(team, number)
  return `#${found ? shownNumber(found.miniature) : number}`
}
