import { newTable } from '../../../campaign/testing/table'
import { blankStage } from '../data/stage'
import { WEAPONS } from '../data/weapons'
import { infection } from '../game'
import { fightOffers } from '../match/offers/fight'
import { stepOf } from '../match/rules/fight/steps'
import { blankSheet } from '../roster/sheet'

export const grabber = { id: 'sp', name: 'Grabber', tokens: 1, attack: 'incapacitate', notes: '' }
export const brute = { ...grabber, name: 'Brute', attack: 'hit' }
export const piece = (kind, range = 'near') => ({ id: 'gear', name: 'Gear', kind, range })
const rollsOf = (dice) => Object.entries(dice).map(([id, die]) => ({ id, die }))

/** Survivors a, b and c, all 5 and 5 with a pistol, on the first of two stages with HA 5. */
export function journey({ rulings = {}, sheets = {}, stages = undefined } = {}) {
  const table = newTable(infection)
  const survivorIds = ['a', 'b', 'c']
  for (const id of survivorIds) {
    const sheet = {
      ...blankSheet(id, table.campaign().rulings),
      name: id.toUpperCase(),
      weapons: [{ id: `${id}-main`, card: WEAPONS.pistol }],
      goals: [{ id: 'goal', text: 'ZEBRA goal', status: 'open' }],
      secrets: [{ id: 'secret', text: 'ZEBRA secret', told: false }],
      ...sheets[id],
    }
    table.editRoster({ type: 'save', sheet })
  }
  const route = stages ?? [blankStage('one', 'Depot'), blankStage('two', 'Pier')]
  table.start({ title: '', from: 'Home', survivorIds, stages: route }, rulings)
  const goCommand = (who, use, moveTo = null) => {
    return { type: 'go', round: table.state().fight.round, who, use, moveTo }
  }
  const offers = () => fightOffers(table.state(), table.rulings())
  return {
    ...table,
    goCommand,
    offers,
    usesAt: (range) => offers().nfa.find((place) => place.range === range).uses,
    survivor: (id) => table.state().survivors.find((one) => one.id === id),
    fighter: (id) => table.state().fight.fighters.find((one) => one.id === id),
    hits: () => table.state().survivors.map(({ hits }) => hits),
    /** "survivor a", "infected horde", "roll-off a horde", "declare" */
    waiting() {
      const step = stepOf(table.state(), table.rulings())
      return [step.type, ...(step.among ?? (step.go ? [step.go] : [])).map(({ id }) => id)].join(
        ' ',
      )
    },
    set: (who, field, value) => table.play({ type: 'correct-survivor', who, field, value }),
    fight({ tokens = 9, specials = [], equipment = [], range = 'near' } = {}) {
      table.play({ type: 'start-fight', tokens, specials, equipment })
      if (range) table.play({ type: 'set-range', range }, { override: true })
      return this
    },
    advantage: (dice) => table.play({ type: 'advantage', rolls: rollsOf(dice) }),
    /** Anyone whose die is not given fails with a 10; `says` gives a stat or a target by id. */
    round(dice, says = {}, round = table.state().fight.round + 1, rollOff = []) {
      const declared = ['a', 'b', 'c', 'sp'].map((id) => ({
        id,
        stat: says[id] === 'nfa' ? 'nfa' : 'fa',
        target: says[id] && says[id] !== 'nfa' ? says[id] : id === 'sp' ? 'a' : 'horde',
      }))
      const rolls = rollsOf({ a: 10, b: 10, c: 10, horde: 10, sp: 10, ...dice })
      return table.play({ type: 'round', round, declared, rolls, rollOff })
    },
    go: (who, use, moveTo) => table.play(goCommand(who, use, moveTo)),
    infected: (id = 'horde', cancel = false) =>
      table.play({ type: 'infected-go', round: table.state().fight.round, id, cancel }),
  }
}

export const shot = (who, dice = [], target = 'horde') => {
  return { type: 'attack', weaponId: `${who}-main`, target, dice }
}
