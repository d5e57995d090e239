import { SCENARIOS } from '../../shared/games/project-z/scenarios/built-in'
import { expect, openPlayed, test } from '../support/phone'
import { clubOf } from './crowd'

test('a long list of teams keeps to those in play, until all are asked for', async ({ app }) => {
  const club = clubOf(Array(14).fill(7))
  const seats = club.teams.slice(3, 5).map(({ id }, zone) => ({ teamId: id, zone, survival: null }))
  club.start({ scenario: SCENARIOS[0].id, layout: null, seats })
  await openPlayed(app, club.journal)
  await app.go('Overview')
  const rows = app.page.getByRole('list', { name: 'Teams' }).getByRole('listitem')
  await expect(rows).toContainText(['Player 4', 'Player 5'])
  await expect(rows).toHaveCount(2)
  await app.page.getByRole('button', { name: 'Show all' }).click()
  await expect(rows).toHaveCount(14)
})
