import type { Driver } from '../../../core/tools'
import { activeSeat, seatsOf } from '../match/lookups'
import type { Arena } from '../match/state'
import type { DealtCard } from '../roster/character-draft'
import type { Adrenaline } from '../types'
import { playOn, startNext } from './random-play'

const OPTIONS = { dlc: true, skulls: 6, ending: 'frenzy', tracking: 'hits' } as const
const CAST: DealtCard[] = (
  ['sprog', 'violet', 'banshee', 'destructor', 'dozer', 'echo'] as const
).map((character) => ({ character, slot: 0 }))

/** The demo stops at the start of a turn, with some skulls gone and damage on the other boards. */
const isWorthShowing = (state: Arena) =>
  state.killed.length >= 2 &&
  !state.lastTurn?.since.length &&
  (state.killed.length >= 4 ||
    seatsOf(state).every(
      (seat) => seat === activeSeat(state) || state.table.boards[seat]?.damage.length,
    ))

export function playDemo(driver: Driver<Adrenaline>): void {
  for (const name of ['Ann', 'Bo', 'Cy', 'Dee', 'Eli', 'Fay']) driver.addPlayer(name)
  for (let match = 0; match < 2; match++) {
    startNext(driver, OPTIONS)
    playOn(driver)
    driver.finish()
  }
  startNext(driver, OPTIONS, CAST)
  playOn(driver, isWorthShowing)
}
