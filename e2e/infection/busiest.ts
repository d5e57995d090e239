import { sampleJourney } from '@shared/games/infection/data/sample'
import { SPECIALS } from '@shared/games/infection/data/stage'
import { blankSheet } from '@shared/games/infection/roster/sheet'

/** For the benchmark: a Round of six Survivors, a Horde and two Specials, at an attacker's go. */
export function arrange(driver) {
  const survivorIds = ['Ada', 'Bram', 'Cleo', 'Dev', 'Edie', 'Femi'].map((name) => {
    const sheet = { ...blankSheet(driver.newId(), driver.campaign().rulings), name }
    driver.editRoster({
      type: 'save',
      sheet: { ...sheet, playerId: driver.addPlayer(`${name}’s player`) },
    })
    return sheet.id
  })
  const route = sampleJourney(driver.newId)
  const specials = [SPECIALS.lineman, SPECIALS.doorman]
  driver.start({ ...route, survivorIds })
  driver.play({ type: 'start-fight', tokens: 12, specials, equipment: route.stages[0].equipment })
  driver.play({ type: 'set-range', range: 'near' }, { override: true })
  const dice = [5, 4, 4, 2, 2, 8, 3, 1, 9]
  const rolls = [...survivorIds, 'horde', ...specials.map(({ id }) => id)].map((id, index) => ({
    id,
    die: dice[index],
  }))
  driver.play({ type: 'round', round: 1, declared: [], rolls })
}

/** The button that resolves the go on show. */
export const nextTap = (page) => page.getByRole('region', { name: 'Now' }).locator('button.main')

export const nextPhoneTap = (page) => page.getByRole('button', { name: /^Attack, skip/ })

export const photoEdits = ({ matches }) =>
  matches.at(-1).state.survivors.map(({ id }) => (photo) => ({ type: 'set-photo', id, photo }))
