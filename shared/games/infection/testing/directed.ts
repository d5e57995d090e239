import { sampleJourney } from '../data/sample'
import { directorOffers } from '../director/offers'
import { simulatedCommand } from '../director/simulation'
import { musterParty } from '../tools/random-play'
import { journey } from './journey'

/** The usual test journey, with Safehouse as the Infected. */
export function directed(options = undefined) {
  const table = journey(options)
  table.play({ type: 'set-director', isOn: true })
  const proposals = (own = undefined) => directorOffers(table.state(), table.rulings(), own)
  return { ...table, proposals }
}

/** Plays a journey against Safehouse, with each proposal taken as some player's phone would send it. */
export function playDirected(driver) {
  const survivorIds = musterParty(driver)
  driver.start({ ...sampleJourney(driver.newId), survivorIds, isDirected: true })
  while (!driver.state().ending) {
    const state = driver.state()
    const rulings = driver.rulings()
    const command = simulatedCommand(state, rulings, driver.random)
    const [tap] = command.type === 'direct' ? directorOffers(state, rulings, survivorIds) : []
    driver.play(tap ? { ...command, by: tap.command.by } : command)
  }
  driver.finish()
}
