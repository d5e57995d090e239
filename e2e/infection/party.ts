import { rollSheet } from '@shared/games/infection/roster/roll'

export const LONG_NAME = 'Wilhelmina Featherstonehaugh-Cholmondeley of Upper Slaughter'

/** Rolls a Survivor for each of so many new players. The second has a very long name. */
export function gather(driver, count: number, from = 0): string[] {
  return Array.from({ length: count }, (_, index) => {
    const { rulings, roster } = driver.campaign()
    const company = { group: Object.values(roster.survivors) }
    const sheet = rollSheet(driver.newId(), rulings, driver.random, company)
    const name = from + index === 1 ? LONG_NAME : sheet.name
    const playerId = driver.addPlayer(`Player ${from + index + 1} of ours`)
    driver.editRoster({ type: 'save', sheet: { ...sheet, name, playerId } })
    return sheet.id
  })
}
