import { expect, type App } from '../support/app'

export const SURVIVORS = 'Elm Street Watch'
export const GANG = 'Rust Saints'

/** Taps a button, and waits for what it does to be saved. A string must be its whole name. */
export async function tap(app: App, name: string | RegExp, within = app.page.locator('body')) {
  await within.getByRole('button', { name, exact: true }).click()
  await app.saved()
}

export async function pick(app: App, menu: string, item: string) {
  await tap(app, menu)
  await app.page.getByRole('menuitem', { name: item }).click()
  await app.saved()
}

/** For a field that reports when it is left. */
export async function type(field, text: string) {
  await field.fill(text)
  await field.blur()
}

export const teamPanel = (app: App, name: string) =>
  app.page.getByRole('region', { name, exact: true })

export const tile = (app: App, team: string, number: number) =>
  teamPanel(app, team).getByRole('button', { name: new RegExp(`^#${number} `) })

export async function addCard(app: App, ...titles: string[]) {
  await tap(app, 'Add a card')
  for (const title of titles) await tap(app, new RegExp(`^Add ${title}`))
  await tap(app, 'Done')
}

/** A miniature on its team's page. */
export const miniature = (app: App, number: number) =>
  app.page.getByRole('group', { name: `Miniature ${number}`, exact: true })

/** Taps a weapon's picture on the open rack. */
export const pickWeapon = (app: App, name: string) =>
  tap(app, new RegExp(`^${name} `), app.page.getByRole('dialog').last())

export async function arm(app: App, number: number, weapon: string, hand = 1) {
  await tap(app, /^Weapon 1/, miniature(app, number))
  if (hand > 1) await app.page.getByRole('radio', { name: `Weapon ${hand}` }).check()
  await pickWeapon(app, weapon)
}

export async function renameTeam(app: App, name: string) {
  await tap(app, 'Edit team')
  await type(app.page.getByLabel('Team name'), name)
  await tap(app, 'Done')
}

export const step = (app: App, name: string) =>
  tap(app, name, app.page.getByRole('navigation', { name: 'Steps' }))

export const expectPhase = (app: App, name: string) =>
  expect(app.page.getByRole('heading', { name, exact: true })).toBeVisible()

/** A new campaign with a ready-made team for each player, left on the Teams screen. */
export async function withTeams(app: App, teams = [SURVIVORS, GANG], players = ['Ann', 'Bo']) {
  await app.newCampaign('Project Z', 'Tuesdays', players)
  await app.go('Teams')
  for (const team of teams) await pick(app, 'Ready-made team', team)
}

export async function startGame(app: App, scenario?: string) {
  await app.go('Teams')
  await tap(app, 'Set up a game')
  if (scenario) await app.page.getByRole('radio', { name: scenario }).check()
  await tap(app, 'Start the game')
  await expectPhase(app, 'Turn 1 · Initiative')
}

/** Marks a miniature Slain in play. */
export async function slay(app: App, team: string, number: number, by = 'zombies') {
  await tile(app, team, number).click()
  await tap(app, `Slain by ${by}`)
}

export async function endTurn(app: App) {
  await tap(app, 'Straight to Upkeep')
  await tap(app, /^Next: /)
}

export async function openKind(app: App, kind: string) {
  await app.go('Collection')
  await tap(app, new RegExp(`^${kind}`), app.page.getByRole('group', { name: 'Project Z' }))
}

export async function chooseFile(app: App, button: string, file: string) {
  const chooser = app.page.waitForEvent('filechooser')
  await app.page.getByRole('button', { name: button }).click()
  await (await chooser).setFiles(file)
}

/** Saves what the open print dialog has ticked. */
export async function saveFromDialog(app: App, name: string) {
  const file = await app.willChoose(name)
  await app.page.getByRole('button', { name: 'Save PDF' }).click()
  await app.page.getByText(`Saved ${name}`).waitFor({ timeout: 60_000 })
  return file
}

export const HEADINGS =
  'Title,Faction,Archetype,Miniatures,Grit,Move,Resilience,Melee,Shooting,Traits,Notes'

export async function pasteCards(app: App, rows: string[]) {
  await openKind(app, 'Character cards')
  await tap(app, 'Import cards')
  await app.page.getByLabel('Or paste cells').fill([HEADINGS, ...rows].join('\n'))
  await tap(app, /^Import \d+ cards?$/)
}

/** Each player's row of the Overview's standings, as its cells. */
export async function expectStandings(app: App, rows: string[]) {
  const found = app.page.getByRole('table', { name: 'Standings' }).locator('tbody tr')
  const read = async () =>
    (await found.allInnerTexts()).map((row) => row.trim().replace(/\s+/g, ' '))
  await expect.poll(read).toEqual(rows)
}

/** Counts taps from now on. Picking from a drop-down list is two: one to open it, and one to pick. */
export async function countTaps(app: App) {
  const counter = await app.page.evaluateHandle(() => {
    const counter = { taps: 0 }
    addEventListener('pointerdown', () => (counter.taps += 1), true)
    addEventListener(
      'change',
      ({ target }) => (counter.taps += target instanceof HTMLSelectElement ? 2 : 0),
      true,
    )
    return counter
  })
  return () => counter.evaluate(({ taps }) => taps)
}
