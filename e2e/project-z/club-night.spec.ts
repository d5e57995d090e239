import fs from 'node:fs'
import path from 'node:path'
import { exportOf } from '../../shared/campaign/reports/export'
import { writeScenarioFile } from '../../shared/games/project-z/files/scenario-file'
import { SCENARIOS } from '../../shared/games/project-z/scenarios/built-in'
import { choose, saveResult, trail } from '../shell/overview'
import { cli } from '../support/app'
import { pdfPages, pdfText } from '../support/pdf'
import { expect, openPlayed, test } from '../support/phone'
import { clubOf, LONG_NAME } from './crowd'
import {
  chooseFile,
  GANG,
  openKind,
  saveFromDialog,
  startGame,
  step,
  SURVIVORS,
  tap,
  withTeams,
} from './table'

/** A Hold Out club whose round is paired. One of the Gang of 11 is resting. */
function pairedClub() {
  const club = clubOf([15, 11, 10, 9, 8, 7])
  const { players } = club.campaign()
  club.run({ type: 'set-rulings', rulings: { 'slain-return': 'hold-out' } })
  const seats = club.teams.slice(0, 2).map(({ id }, zone) => ({ teamId: id, zone, survival: null }))
  const rest = {
    type: 'condition',
    id: 'rest',
    teamId: seats[1].teamId,
    number: 2,
    condition: 'resting',
  }
  club.editRoster({ type: 'enter', entry: rest })
  const planned = [0, 2, 4].map((first) => ({
    id: `table-${first}`,
    title: '',
    scenarioId: 'parking-lot',
    playerIds: [players[first].id, players[first + 1].id],
  }))
  club.run({ type: 'plan', planned })
  return { ...club, seats }
}

/** The first table's game, played in the tracker with each team's first three cards. */
function tracked() {
  const club = pairedClub()
  const seats = club.seats.map((seat, side) => ({
    ...seat,
    unitIds: club.teams[side].units.slice(0, 3).map(({ id }) => id),
  }))
  club.start({ scenario: 'parking-lot', layout: null, seats })
  const at = (side, number) =>
    club.state().fighters.findIndex((one) => one.side === side && one.number === number)
  club.play({ type: 'pick-up', fighter: at(0, 2), marker: 0 })
  club.play({ type: 'value-marker', marker: 0, value: 2 })
  club.play({
    type: 'correct-fighter',
    fighter: at(0, 3),
    changes: { health: 'slain', killer: at(1, 1) },
  })
  club.play({ type: 'harm', fighter: at(1, 4), result: 'shocked', from: 'melee', by: null })
  club.play({ type: 'skip', turn: 1, phase: 'initiative', to: 'count-up' })
  club.finish()
  club.amend({
    type: 'roll-fates',
    teamId: seats[0].teamId,
    rolls: [{ number: 3, roll: 3, scarRoll: 2 }],
  })
  return JSON.parse(JSON.stringify(exportOf(club.journal.state)))
}

const outcomeOf = ({ campaign, standings }) => ({
  teams: Object.values(campaign.roster.teams).map(({ team, books }) => [team, books?.supplies]),
  table: standings.map(({ name, place, points, score }) => [name, place, points, score]),
})

test('a round of three tables is printed, and a result typed in from its slip is as if tracked', async ({
  app,
}) => {
  test.slow()
  const club = pairedClub()
  const file = await openPlayed(app, club.journal)
  const { page } = app
  await app.go('Overview')
  await tap(app, 'Print the round')
  const pages = pdfPages(await saveFromDialog(app, 'round.pdf'))
  await tap(app, 'Close')
  const slips = pages.filter((text) => /Result slip/i.test(text))
  expect([pages.filter((text) => /2\. Parking Lot/i.test(text)).length, slips.length]).toEqual([
    3, 3,
  ])
  expect(slips[2]).toMatch(/table 3.*Gang of 8.*Gang of 7/i)
  expect(pages.filter((text) => text.includes('Tick tonight’s cards'))).toHaveLength(6)
  expect(pages.join(' ')).toMatch(/#2 with [^.]* is resting\./)
  expect(pages.join(' ')).not.toMatch(/\(reported\)|\bhouse\b/i)
  expect(app.exported().matches).toEqual({})

  await choose(app, trail(page).locator('[data-planned]').first(), 'Enter its result')
  const form = page.getByRole('dialog')
  await form.getByText('What happened').click()
  const [first, second] = [LONG_NAME, 'Gang of 11'].map((name) =>
    form.getByRole('region', { name }),
  )
  const row = (team, number: number) =>
    team.getByRole('group', { name: new RegExp(`^#${number} `) })
  // Each line of the form is on the slip.
  for (const line of await form.locator('.miniature > span').allInnerTexts())
    expect(slips[0]).toContain(line.slice(0, 14))
  for (const team of [first, second]) {
    const cards = await team
      .getByRole('group', { name: 'Cards fielded' })
      .getByRole('checkbox')
      .all()
    for (const card of cards.slice(3)) await card.uncheck()
  }
  await row(first, 3).getByRole('radio', { name: 'Slain' }).check()
  await row(first, 3).getByLabel('Slain by').selectOption({ label: 'By #1 Deacon' })
  await row(second, 4).getByRole('radio', { name: 'Shocked' }).check()
  const holder = form.getByLabel('Holder of Loot A')
  await holder.selectOption({
    label: await holder
      .locator('option', { hasText: '#2 ' })
      .first()
      .evaluate((one: HTMLOptionElement) => one.label),
  })
  await tap(app, 'Increase Value of Loot A')
  await form.getByRole('checkbox', { name: 'That is everything' }).check()
  await saveResult(app)
  for (const [name, face] of [
    ['Roll of #3', '3'],
    ['Scar roll of #3', '2'],
  ]) {
    await page.getByRole('group', { name, exact: true }).getByRole('radio', { name: face }).check()
    await app.saved()
  }
  const typedIn = JSON.parse(cli('export', file).stdout)
  expect(outcomeOf(typedIn)).toEqual(outcomeOf(tracked()))
})

test('the scenario sheet is the next game’s, or the one that is being set up', async ({ app }) => {
  await withTeams(app)
  await startGame(app)
  await tap(app, 'Count up')
  await tap(app, 'Finish the game')
  const sheet = async () => pdfText(await app.savePdf({ parts: ['Scenario sheet'] }))
  expect(await sheet()).toContain('2. Parking Lot')
  await tap(app, 'Set up a game')
  await app.page.getByRole('radio', { name: 'Last Stand' }).check()
  expect(await sheet()).toContain('6. Last Stand')
})

test('a scenario’s own objective is on its sheets, in the tracker and the count-up, and in the result form', async ({
  app,
}) => {
  test.slow()
  const { page } = app
  const file = path.join(app.folder, 'raid.json')
  fs.mkdirSync(app.folder, { recursive: true })
  fs.writeFileSync(file, writeScenarioFile({ ...SCENARIOS[5], name: 'Chemist Raid' }))
  await openKind(app, 'Scenarios')
  await chooseFile(app, 'Open a scenario file', file)
  await expect(page.getByRole('button', { name: 'Edit Chemist Raid' })).toBeVisible()
  await chooseFile(app, 'Open a scenario file', file)
  await expect(page.getByText('You already have Chemist Raid.')).toBeVisible()
  await tap(app, 'Edit Chemist Raid')
  await page.getByRole('radio', { name: 'Size, turns and scoring' }).check()
  await tap(app, 'Add an objective')
  await tap(app, 'Save')
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('blank')
  await page.getByLabel('Objective 1', { exact: true }).fill('Hold the pharmacy')
  await expect(page.getByRole('dialog').getByRole('alert')).toBeHidden()
  await tap(app, 'Increase VP for objective 1')
  await tap(app, 'Save')
  await chooseFile(app, 'Open a scenario file', file)
  await expect(page.getByRole('button', { name: 'Replace mine' })).toBeVisible()
  await tap(app, 'Close')

  await app.go('Home')
  await withTeams(app)
  await tap(app, 'Set up a game')
  await page.getByRole('radio', { name: 'Chemist Raid' }).check()
  await step(app, 'Table')
  await tap(app, 'Print its sheets')
  const pack = pdfText(await saveFromDialog(app, 'raid.pdf'))
  expect(pack.match(/Hold the pharmacy, 2 VP/g)).toHaveLength(3)
  await tap(app, 'Close')
  await tap(app, 'Start the game')
  await tap(app, `Hold the pharmacy: ${GANG}`)
  await tap(app, 'Count up')
  await expect(page.getByRole('list', { name: 'Scores' })).toHaveText(/Rust Saints\s*Wins\s*13 VP/)
  await expect(
    page.getByRole('button', { name: `Hold the pharmacy: ${GANG}`, pressed: true }),
  ).toBeVisible()
  await tap(app, 'Finish the game')

  await tap(app, 'Enter a result')
  const form = page.getByRole('dialog')
  await form.getByLabel('Scenario').selectOption({ label: 'Chemist Raid' })
  await form.getByText('What happened').click()
  await form
    .getByRole('region', { name: SURVIVORS })
    .getByRole('checkbox', { name: 'Hold the pharmacy' })
    .check()
  await form.getByRole('checkbox', { name: 'That is everything' }).check()
  await expect(form.getByText('VP: Ann 13 · Bo 11')).toBeVisible()
})

test('in an open league, one table’s result leaves the others on the same scenario', async ({
  app,
}) => {
  await openPlayed(app, clubOf([5, 5, 5, 5]).journal)
  const { page } = app
  await page.getByRole('button', { name: 'Pair the next round' }).click()
  await page.getByRole('button', { name: 'Use these tables' }).click()
  const open = page.locator('[data-planned]')
  await choose(app, open.first(), 'Enter its result')
  await expect(page.getByLabel('Scenario').locator('option:checked')).toHaveText(
    'Dancing in the Streets',
  )
  for (const side of [0, 1]) await page.getByLabel('VP', { exact: true }).nth(side).fill('1')
  await saveResult(app)
  await open.getByRole('button', { name: 'Set up a game' }).click()
  await expect(page.getByRole('radio', { name: /Dancing in the Streets/ })).toBeChecked()
})

test('a round that needs the whole matching algorithm is paired in the built app', async ({
  app,
}) => {
  await openPlayed(app, clubOf([5, 5, 5, 5, 5, 5]).journal)
  const { page } = app
  const click = (name) => page.getByRole('button', { name }).click()
  await click('Pair the next round')
  await click('Use these tables')
  await click('Pair the next round')
  // With these six, pairing by the standings makes the library shrink an odd cycle.
  await page.getByRole('switch', { name: /near each other/ }).check()
  await click('Use these tables')
  await expect(page.getByRole('dialog')).toBeHidden()
  expect(app.errors).toEqual([])
})
