import { byId } from '../../../core/by-id'
import { pick, rollDie } from '../../../core/dice'
import type { Driver } from '../../../core/tools'
import { sampleJourney } from '../data/sample'
import { HOUSE_WEAPONS } from '../data/weapons'
import type { Command } from '../match/commands'
import { living, hereTonight, stageOf, together } from '../match/lookups'
import { goalOffers } from '../match/offers/goals'
import { testOutcome } from '../match/rules/road/nfa-tests'
import { diceOnTable, type TableDie } from '../match/rules/table-dice'
import { isInFight, type Journey, type Survivor } from '../match/state'
import { hasRoomFor } from '../roster/items'
import { rollSheet } from '../roster/roll'
import { HORDE } from '../roster/sheet'
import { membersOf } from '../roster/state'
import type { Rulings } from '../rulings'
import type { Infection } from '../types'
import { randomCorrection } from './random-corrections'
import { oneIn, randomInFight, type Dice } from './random-fight'

function onTheRoad(state: Journey, rulings: Rulings, { random, newId }: Dice): Command {
  const { stage, pool, test } = state
  const party = together(state)
  const stray = living(state).find(({ isolated }) => isolated)
  const away = living(state).find(({ absent }) => absent)
  if (away && (!party.length || oneIn(6, random)))
    return { type: 'attend', who: away.id, isHere: true }
  if (stray) return { type: 'reunite', who: stray.id }
  const hasDied = (one: Survivor) =>
    living(state).every(({ playerId }) => playerId !== one.playerId)
  const fallen = state.survivors.find((one) => one.death && hasDied(one))
  if (fallen) {
    const group = state.survivors
    const sheet = { ...rollSheet(newId(), rulings, random, { group }), playerId: fallen.playerId }
    return { type: 'join', sheet, player: fallen.player }
  }
  if (state.resting) return { type: 'set-out', stage }
  const survivor = pick(party, random)
  const roll = { who: survivor.id, die: rollDie(10, random), nudge: null }
  const outcome = testOutcome(state)
  const failed = outcome === 'failed' && living(state).find(({ id }) => id === test?.first.who)
  if (failed && failed.id !== roll.who) return { type: 'avert', ...roll }
  if (outcome === 'fight' || (pool && oneIn(4, random))) {
    const { specials, equipment } = stageOf(state)
    const unmet = specials.filter(({ id }) => !byId(state.met, id))
    return { type: 'start-fight', tokens: Math.min(pool, 5), specials: unmet, equipment }
  }
  if (pool < 3) return { type: 'arrive', stage, onward: null }
  if (party.length > 2 && oneIn(25, random))
    return { type: 'attend', who: survivor.id, isHere: false }
  const goal = survivor.goals.find(({ status }) => status === 'open')
  if (goal && oneIn(3, random)) {
    const status = oneIn(3, random) ? 'abandoned' : 'achieved'
    return { type: 'close-goal', who: roll.who, goalId: goal.id, status }
  }
  const weapon = { id: newId(), card: pick(HOUSE_WEAPONS, random) }
  const found = pick(
    ['firstAid', 'painkillers', weapon, { id: weapon.id, name: 'Keys' }] as const,
    random,
  )
  if (hasRoomFor(survivor, found) && survivor.weapons.length < 4) {
    return { type: 'find', who: roll.who, found }
  }
  return oneIn(6, random) ? { type: 'noise' } : { type: 'test', ...roll, to: null }
}

/**
 * Any die may be re-rolled but a Survivor's Round die that succeeded, or whose go has been used.
 */
function isWorthRerolling({ fight }: Journey, { ref, success }: TableDie): boolean {
  if (ref.type !== 'round' || ref.id === HORDE) return true
  return !success && !byId(fight?.goes ?? [], ref.id)?.taken?.chosen
}

/** The second Survivor makes each achieved Goal public, and the others keep theirs. */
function goalToShare(state: Journey): Command | undefined {
  const offers = state.survivors.slice(1, 2).flatMap(({ id }) => goalOffers(state, id))
  return offers.find(({ command }) => command.type === 'share-goal')?.command
}

function randomCommand(state: Journey, rulings: Rulings, dice: Dice): Command {
  const evening = state.evenings.length
  if (state.isAdjourned) return { type: 'begin-evening', evening: evening + 1 }
  const sharing = goalToShare(state)
  if (sharing) return sharing
  if (oneIn(60, dice.random)) return { type: 'end-evening', evening }
  if (oneIn(20, dice.random)) return randomCorrection(state, dice.random)
  const payer = hereTonight(state).find(({ rerolls }) => rerolls)
  const open = diceOnTable(state).filter((die) => isWorthRerolling(state, die))
  if (payer && open.length && oneIn(8, dice.random)) {
    const { ref, sides } = pick(open, dice.random)
    return { type: 'reroll', who: payer.id, die: ref, value: rollDie(sides, dice.random) }
  }
  return isInFight(state) ? randomInFight(state, rulings, dice) : onTheRoad(state, rulings, dice)
}

function playToTheEnd(driver: Driver<Infection>): void {
  while (!driver.state().ending) {
    driver.play(randomCommand(driver.state(), driver.rulings(), driver))
  }
  driver.finish()
}

/** The ids of one living Survivor for each player, rolling up any who are missing. */
export function musterParty(driver: Driver<Infection>): string[] {
  if (!driver.campaign().players.length) ['Ann', 'Ben', 'Cat', 'Dan'].forEach(driver.addPlayer)
  return driver
    .campaign()
    .players.slice(0, 6)
    .map(({ id: playerId }) => {
      const { roster, rulings } = driver.campaign()
      const members = membersOf(roster)
      const own = members.find((one) => one.playerId === playerId && !one.dead && !one.journeyId)
      if (own) return own.id
      const sheet = rollSheet(driver.newId(), rulings, driver.random, { group: members })
      driver.editRoster({ type: 'save', sheet: { ...sheet, playerId } })
      return sheet.id
    })
}

export function playAtRandom(driver: Driver<Infection>): void {
  driver.start({ ...sampleJourney(driver.newId), survivorIds: musterParty(driver) })
  playToTheEnd(driver)
}
