import { pick, rollDice, rollDie, type Random } from '../../../core/dice'
import { isAllowed, type Offer } from '../../../core/offer'
import type { Driver } from '../../../core/tools'
import { Placement } from '../data/rolls'
import { rangesBeside, readRating } from '../data/weapons'
import type { Command, Declaration, Telling } from '../match/commands'
import { goOf, standing, survivorOf } from '../match/lookups'
import { fightOffers } from '../match/offers/fight'
import { withUse } from '../match/offers/fill-in'
import type { GoOffers } from '../match/offers/go'
import { roundOffer } from '../match/offers/roll'
import { mayMove } from '../match/rules/fight/goes'
import { playOutCommand, whyNotPlayOut } from '../match/rules/fight/play-out'
import { whyNotShield } from '../match/rules/fight/revelations'
import { whyIdle } from '../match/rules/fight/steps'
import type { InFight, Survivor } from '../match/state'
import { mainWeapon } from '../roster/sheet'
import type { Rulings } from '../rulings'

export type Dice = Pick<Driver, 'random' | 'newId'>
export const oneIn = (odds: number, random: Random) => rollDie(odds, random) === 1
const d10s = (ids: { id: string }[], random: Random) =>
  ids.map(({ id }) => ({ id, die: rollDie(10, random) }))

function randomGo(state: InFight, go: GoOffers, { random }: Dice): Command {
  // A move is rolled for even where none can follow, so that each seed gives the journey it always has.
  const wantsToMove = mayMove(state, goOf(state.fight, go.who)) && oneIn(4, random)
  const range = wantsToMove ? pick(rangesBeside(go.range), random) : go.range
  if (isAllowed(go.painkillers) && !oneIn(3, random)) return go.painkillers.command
  if (whyIdle(state, goOf(state.fight, go.who))) return go.pass.command
  if (oneIn(15, random) && isAllowed(go.cancel)) return go.cancel.command
  const attacks = go.fa.find((place) => place.range === range)?.attacks ?? []
  const withBest = attacks.filter(({ weapon }) => weapon.value === attacks[0]?.weapon.value)
  if (withBest.length) {
    const { command, rating } = pick(withBest, random)
    const { dice, sides } = readRating(rating)
    return withUse(command, { dice: rollDice(dice, sides, random) })
  }
  const uses = go.nfa.find((place) => place.range === range)?.uses
  if (!uses) return go.pass.command
  const on = pick(Placement.options, random)
  return withUse(pick(pick(uses, random).offers, random).command, { on })
}

function randomTelling(survivor: Survivor, { random, newId }: Dice): Telling {
  const secretId = survivor.secrets.find(({ told }) => !told)?.id ?? newId()
  return {
    secretId,
    text: '',
    cost: mainWeapon(survivor) && oneIn(2, random) ? 'weapon' : 'isolated',
  }
}

export function randomInFight(state: InFight, rulings: Rulings, dice: Dice): Command {
  const { random } = dice
  const fighters = standing(state)
  const [one, other] = [0, 1].map(() => survivorOf(state, pick(fighters, random).id))
  if (one?.slots && other && oneIn(30, random)) {
    if (one === other) return { type: 'reveal', who: one.id, telling: randomTelling(one, dice) }
    const telling = oneIn(2, random) ? randomTelling(other, dice) : null
    if (!whyNotShield(state, one)) return { type: 'shield', who: one.id, to: other.id, telling }
  }
  if (state.fight.round > 8) return { type: 'end-fight' }
  if (oneIn(8, random) && !whyNotPlayOut(state, rulings)) return playOutCommand(state, random)
  const step = fightOffers(state, rulings)
  switch (step.type) {
    case 'advantage':
      return { type: 'advantage', rolls: d10s(step.rollers, random) }
    case 'declare': {
      const declared = step.rollers.map(({ id, usual, targets, rolls }): Declaration => {
        if (!usual.stat) return usual
        const isArmed = rolls.every(({ isUnarmed }) => !isUnarmed)
        const stat = isArmed && !oneIn(4, random) ? 'fa' : 'nfa'
        return { id, stat, target: pick(targets, random) }
      })
      return roundOffer(state, { declared, rolls: d10s(declared, random) }).command
    }
    case 'range':
    case 'roll-off':
      return pick<Offer<Command>>(step.offers, random).command
    case 'infected':
      return (oneIn(8, random) && isAllowed(step.cancel) ? step.cancel : step.attack).command
    case 'survivor':
      return randomGo(state, step, dice)
  }
}
