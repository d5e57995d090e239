import { expect, test } from '../support/app'
import { arena, PLAYERS, startMatch, step, typeIn } from './arena'

test('four players draft, play through the frenzy, and start the league’s next match @tour', async ({
  app,
}) => {
  const { page } = app
  const game = arena(app)
  await app.newCampaign('Adrenaline', 'League', PLAYERS.slice(0, 4))
  await page.getByRole('button', { name: 'Set up a match' }).click()
  await page.getByRole('radio', { name: '5' }).check()
  await page.getByRole('button', { name: 'Next: Characters' }).click()

  const picks = page.getByRole('button', { name: /^Pick / })
  await expect(picks).toHaveCount(5)
  const cast = []
  for (const player of PLAYERS.slice(0, 4)) {
    await expect(page.getByRole('heading', { name: `${player} picks` })).toBeVisible()
    cast.push((await picks.last().getAttribute('aria-label')).replace('Pick ', ''))
    await picks.last().click()
  }
  await expect(page.getByText('out of the game', { exact: true })).toHaveCount(1)
  await game.button('Start the match').click()
  const [ann, bo, cy, dee] = cast

  await game.expectTurn(ann)
  await page.evaluate(() => {
    window.taps = 0
    addEventListener('pointerdown', () => window.taps++)
  })
  await game.hit(bo, 6)
  await expect(game.board(bo)).toHaveAccessibleDescription(/6 damage/)
  expect(await page.evaluate(() => window.taps)).toBe(2)
  await game.endTurn()
  await game.expectTurn(bo)
  expect(await page.evaluate(() => window.taps)).toBe(3)

  async function kill(victim) {
    await game.hit(victim, 6)
    await game.hit(victim, 5)
    await game.endTurn()
  }
  await kill(cy) // Bo 9
  await game.hit(bo, 5)
  await game.endTurn() // Ann 9, Cy 6
  await expect(page.getByRole('list', { name: `Points for killing ${bo}` })).toContainText(
    'scores 9 for the most damage and first blood',
  )
  await kill(cy) // Dee 7
  await kill(dee) // Ann 9
  await kill(ann) // Bo 9, and the last skull
  await expect(page.getByText('Final frenzy · 4 turns left')).toBeVisible()

  const actions = page.getByRole('group', { name: 'Open actions' })
  await expect(actions).toContainText('Move 4')
  await kill(ann) // Cy 2
  await game.endTurn()
  await expect(actions).toContainText('Move 3 and grab')
  await game.hit(dee, 2) // Ann 2, at the end
  await game.endTurn()
  await game.endTurn()

  // The track is Bo, Cy, Dee, Ann, Bo, Cy: it pays Bo 8, Cy 6, Dee 4 and Ann 2.
  await expect(page.getByRole('list', { name: 'Places' }).getByRole('listitem')).toHaveText([
    /1st\s*Bo.*26$/,
    /2nd\s*Ann.*22$/,
    /3rd\s*Cy.*14$/,
    /4th\s*Dee.*11$/,
  ])
  await game.button('Finish the match').dblclick()
  await expect(page.getByRole('table', { name: 'Standings' }).getByRole('row')).toHaveText([
    /Place/,
    /Bo.*265$/,
    /Ann.*223$/,
    /Cy.*142$/,
    /Dee.*111$/,
  ])

  await expect(page.getByText('Bo starts.')).toBeVisible()
  await game.button('Set up a match').click()
  await game.button('Start the match').click()
  await expect(page.getByRole('heading', { name: 'Match 2' })).toBeVisible()
  const [, second] = Object.values(app.exported().matches).sort((a, b) => a.number - b.number)
  expect(second.state.fighters.map(({ player }) => player)).toEqual(['Bo', 'Cy', 'Dee', 'Ann'])
  expect(second.state.skulls).toBe(5)
})

test('tokens, their order and the turn are back after the app is killed', async ({ app }) => {
  const game = await startMatch(app)
  await game.hit('Dozer', 1)
  await game.endTurn()
  await game.hit('Dozer', 3)
  await game.button('+1 mark').click()
  await app.restart({ kill: true })
  await game.expectTurn('Sprog')
  await expect(game.board('Dozer')).toHaveAccessibleDescription(
    /4 damage: Violet, Sprog, Sprog, Sprog\. 1 mark from Sprog/,
  )
})

test('undo takes back an overkill for the last skull, with all that it set off', async ({
  app,
}) => {
  const { page } = app
  const game = await startMatch(app)
  await game.option('Show points if the game ended now')
  await game.option('Correct the killshot track…')
  for (let skull = 0; skull < 4; skull++)
    await page.getByRole('button', { name: 'Add Dozer’s token', exact: true }).click()
  await page.getByRole('button', { name: 'Save the correction' }).click()
  await game.button(/^Rush: weapon/).click()
  await game.endTurn()
  await game.hit('Violet', 6)
  await game.board('Violet').click()
  await expect(game.button('4 damage: kill')).toBeVisible()
  await game.button('5 damage: overkill').click()
  await game.endTurn()

  await expect(page.getByText('Final frenzy ·')).toBeVisible()
  await expect(game.board('Sprog')).toHaveAccessibleDescription(/1 mark from Violet.*Flipped/)
  await expect(game.board('Sprog')).toContainText('15 pts')
  await expect(game.board('Violet')).toHaveAccessibleDescription(/No damage\. Killshot at 11/)
  await app.undo()
  await expect(page.getByText('1 skull to frenzy')).toBeVisible()
  await expect(game.track()).toHaveAccessibleName(/Dozer and 1 skull left/)
  await expect(game.board('Sprog')).toHaveAccessibleDescription(
    'Bo. No damage. Killshot at 11. 0 skulls',
  )
  await expect(game.board('Sprog')).toContainText('9 pts')
  await expect(game.board('Violet')).toHaveAccessibleDescription(
    /11 damage.*Killshot at 10\. 0 skulls/,
  )
})

test('a turn by keyboard: marks, poison, late damage and damage out of turn', async ({ app }) => {
  const { page } = app
  const game = await startMatch(app)
  const press = (keys) => app.press(...keys)
  await game.expectTurn('Violet')
  await press('df2mmd')
  await expect(page.getByText('At Banshee (+2 from marks)')).toBeVisible()
  await press('1rn')
  await expect(game.board('Banshee')).toHaveAccessibleDescription(/5 damage/)
  await expect(game.board('Violet')).toHaveAccessibleDescription(/Killshot at 10/)
  await press('od6')
  await expect(game.track()).toHaveAccessibleName('Killshot track: Violet and 4 skulls left')
  await press('oos1')
  await expect(game.board('Sprog')).toHaveAccessibleDescription(/1 damage: Violet/)

  await game.button('More for Dozer').press('Enter')
  await page.getByRole('menuitem', { name: 'Place poison' }).press('Enter')
  await expect(game.button(/^End turn/)).toContainText('Venom hits Dozer')
  await press('n')
  await expect(game.board('Dozer')).toHaveAccessibleDescription(/3 damage: Violet, Violet, Sprog/)
})

test('an own weapon is typed in once, preloaded, fired and reloaded late', async ({ app }) => {
  const game = arena(app)
  let { page } = app
  await app.newCampaign('Adrenaline', 'First league')
  await app.go('Line-up')
  for (const slot of ['first', 'second']) {
    await typeIn(app, 'Violet', `${slot} weapon`)
    await page.getByRole('dialog').getByLabel('Name').fill('Stiletto')
    await page
      .getByRole('group', { name: 'Second cube' })
      .getByRole('radio', { name: 'blue' })
      .check()
    await game.button('Save').click()
    await expect(page.getByRole('dialog')).toBeHidden()
  }
  await app.go('Home')
  await startMatch(app)
  await game.option('Track ammo and weapons')
  await expect(game.board('Violet').getByRole('img', { name: '1 red and 1 yellow' })).toBeVisible()
  await game.button('Fire Stiletto').click()
  await game.button('Not now: enter the damage myself').click()
  await game.button('Reload Stiletto').click()
  await expect(page.getByRole('alert')).toContainText('1 blue short')
  await game.button('Adjust ammo and weapons').click()
  await game.button('Take a blue cube').click()
  await game.button('Done').click()
  await game.button('Grab').click()
  await page.getByRole('dialog').getByRole('button', { name: 'Shotgun' }).click()
  await expect(game.button('Fire Shotgun')).toBeVisible()
  await expect(game.button(/^End turn/)).toContainText(
    'Refill › Use Violet’s ability › Reload 1 weapon?',
  )
  await game.endTurn()
  page = await app.restart()
  await page.getByRole('button', { name: 'Late reload: Stiletto' }).click()
  await app.saved()
  const [match] = Object.values(app.exported(`${app.folder}/League.safehouse`).matches)
  expect(match.state.gear[0].ammo).toEqual({ red: 0, blue: 0, yellow: 0 })
})

test('scoring only: killshots, the frenzy and final scoring', async ({ app }) => {
  const { page } = app
  const game = await startMatch(app, { players: 3, choose: ['Scoring only'] })
  async function enter(victim, tokens, then) {
    await game.board(victim).click()
    for (const [name, count] of tokens) {
      for (let token = 0; token < count; token++) await game.button(`Add ${name}’s token`).click()
    }
    await game.button(then).click()
    await app.saved()
  }
  await enter(
    'Sprog',
    [
      ['Banshee', 2],
      ['Violet', 9],
    ],
    'Another killshot this turn',
  )
  await enter('Banshee', [['Violet', 12]], 'Score the killshot')
  await expect(page.getByText('Double kill: 1 more point for Violet.')).toBeVisible()
  for (let kill = 0; kill < 3; kill++) await enter('Violet', [['Sprog', 8]], 'Score the killshot')
  await page.getByRole('checkbox', { name: 'Sprog' }).check()
  await game.button('Flip those boards').click()
  await game.button('On to final scoring').click()
  await enter('Sprog', [['Banshee', 1]], 'Save this board')
  await game.button('Banshee has no damage after all').click()
  // Violet 8 + 9 + 1 + track 8; Sprog 9 + 7 + 5 + track 6; Banshee 7 + flipped 2.
  await expect(page.getByRole('list', { name: 'Places' }).getByRole('listitem')).toHaveText([
    /Bo.*27$/,
    /Ann.*26$/,
    /Cy.*9$/,
  ])
})

test('a half-done draft outlasts a restart', async ({ app }) => {
  await app.newCampaign('Adrenaline', 'League', PLAYERS.slice(0, 3))
  await app.go('Play')
  await app.page.getByRole('button', { name: 'Cy starts' }).click()
  await step(app, 'Characters')
  await app.page
    .getByRole('button', { name: /^Pick / })
    .last()
    .click()
  await expect(app.page.getByRole('heading', { name: 'Ann picks' })).toBeVisible()
  const before = await app.page.getByRole('main').innerText()
  const page = await app.restart()
  await app.go('Play')
  await expect(page.getByRole('main')).toHaveText(before, { useInnerText: true })
})
