import { playOn, startNext } from '../../shared/games/adrenaline/tools/random-play'

/** For the benchmark: six boards, well into a match. */
export function arrange(driver) {
  while (driver.campaign().players.length < 6) driver.addPlayer('Player')
  startNext(driver, { dlc: true, skulls: 8, ending: 'frenzy', tracking: 'hits' })
  playOn(driver, ({ table }) => table.turn >= 18)
}

/** Aims at a board, and gives the button that deals the damage. */
export async function nextTap(page) {
  await page.keyboard.press('Escape')
  await page.locator('button[aria-label$="’s board"]').nth(2).click()
  return page.getByRole('button', { name: /^2 damage/ })
}

export async function nextPhoneTap(page) {
  await page.getByRole('button', { name: 'Damage by hand' }).click()
  await page.getByRole('group', { name: 'Targets' }).getByRole('button').nth(1).click()
  return page.getByRole('button', { name: '2 damage' })
}

export const photoEdits = ({ matches }) =>
  matches.at(-1).state.fighters.map(({ character }) => (photo) => ({
    type: 'set-figure-photo',
    character,
    photo,
  }))
