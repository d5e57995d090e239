import { Faction } from '../../shared/games/project-z/data/factions'
import { SCENARIOS } from '../../shared/games/project-z/scenarios/built-in'
import { addCard } from '../../shared/games/project-z/roster/team'
import { sampleTeam } from '../../shared/games/project-z/data/sample-teams'

/** For the benchmark: four teams of fifteen at one table. */
export function arrange(driver) {
  const seats = Faction.options.slice(0, 4).map((faction, zone) => {
    const team = sampleTeam(faction, driver.newId())
    addCard(team, 'more', team.units[2].card)
    // The club's own players sit down, so that a long campaign is no larger a club than a new one.
    const playerId = driver.campaign().players[zone]?.id ?? driver.addPlayer(`Seat ${zone + 1}`)
    driver.editRoster({ type: 'add-team', team, playerId })
    return { teamId: team.id, zone, survival: null }
  })
  driver.start({ scenario: SCENARIOS.find(({ teams }) => teams[1] === 4).id, layout: null, seats })
  driver.play({ type: 'initiative', turn: 1, side: 0, hits: null })
}

/** Selects a miniature, with the detail on, and gives the button that Shocks it. */
export async function nextTap(page) {
  const shock = page.getByRole('button', { name: /^Shocked/ }).first()
  if (await shock.isVisible()) return shock
  await page.getByRole('switch', { name: 'Detail' }).check()
  await page.getByRole('button', { name: /^#2 / }).first().click()
  return shock
}

export async function nextPhoneTap(page) {
  await page.getByRole('button', { name: /^#2 / }).click()
  return page.getByRole('button', { name: /^Shocked/ }).first()
}

export function photoEdits({ matches }) {
  const { fighters, sides } = matches.at(-1).state
  return fighters.map(({ side, number }) => (photo) => ({
    type: 'edit-team',
    teamId: sides[side].teamId,
    edit: { type: 'set-photo', number, photo },
  }))
}
