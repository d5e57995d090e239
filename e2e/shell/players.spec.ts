import { club } from '../../shared/campaign/testing/club'
import { adrenaline } from '../../shared/games/adrenaline/game'
import { setupOf } from '../../shared/games/adrenaline/match/start'
import { deal } from '../../shared/games/adrenaline/roster/character-draft'
import { usualOptions } from '../../shared/games/adrenaline/roster/line-up'
import { expect, openPlayed, test } from '../support/phone'
import { expectAccessible } from '../support/screen'
import { trail } from './overview'

test('names are pasted, a near one is questioned, and two entries are merged', async ({ app }) => {
  const { page } = app
  const click = (name) => page.getByRole('button', { name, exact: true }).click()
  const players = page.getByRole('list', { name: 'Players' }).getByRole('listitem')
  const field = page.getByLabel('New player')
  await click('New Adrenaline campaign')
  await app.paste(page.getByLabel('Player 1', { exact: true }), '1. Jonathan\n\n2. Mark\n3. Marc')
  await expect(page.getByText('Mark is in the list. Is Marc someone else?')).toBeVisible()
  await click('Create campaign')
  await page.getByRole('radio', { name: 'Players' }).check()

  await app.paste(field, 'Ann, Jonathon\tBo\n- Cy\n- Dee')
  await expect(page.getByRole('checkbox', { name: 'Jonathon' })).not.toBeChecked()
  await expectAccessible(page)
  await click('Add 4 players')
  await expect(players).toHaveCount(7)
  await app.undo()
  await expect(players).toHaveCount(3)
  await app.redo()

  await field.fill('Jonathon')
  await field.press('Enter')
  await expect(page.getByRole('alert')).toContainText('Jonathan is already here')
  await click('No, add Jonathon')
  await expect(players).toHaveCount(8)
  await click('Merge Jonathon into another player')
  await expect(page.getByRole('dialog')).toContainText('becomes Jonathan’s')
  await expectAccessible(page)
  await click('Merge')
  await expect(players).toHaveCount(7)
  await app.go('Play')
  await expect(page.getByText('Begins Night 1')).toBeVisible()
})

test('each table shows its own last action beside Undo', async ({ app }) => {
  const table = club(6, adrenaline)
  const options = usualOptions(table.campaign())
  for (const ids of [table.ids.slice(0, 3), table.ids.slice(3)]) {
    table.start(setupOf(options, ids, deal(3, false, table.random)))
    table.run({ type: 'stop', matchId: table.matchId() })
    table.note('Close')
  }
  await openPlayed(app, table.journal)
  const lastAction = app.page.getByRole('status', { name: 'Last action' })
  await expect(lastAction).toContainText('Notes on Match 2')
  await app.undo()
  await expect(lastAction).toContainText('Undid Notes on Match 2')
  await app.go('Overview')
  await trail(app.page).getByRole('button', { name: 'Continue' }).first().click()
  await expect(lastAction).toContainText('Saved Notes on Match 1')
})
