import { pick, rollDice, rollDie, type Random } from '../../../core/dice'
import type { Driver } from '../../../core/tools'
import { RANGES, rangesBeside, readRating } from '../data/weapons'
import type { Command, Declaration, Telling, Use } from '../match/commands'
import { mayMove } from '../match/rules/fight/goes'
import { mayPlayOut, playOutCommand } from '../match/rules/fight/play-out'
import { whyNotShield } from '../match/rules/fight/revelations'
import { unusual } from '../match/offers/roll'
import { stepOffers } from '../match/offers/fight'
import { goOf, standing, survivorOf } from '../match/lookups'
import { nfaOffers, type SurvivorGoOffers } from '../match/offers/kit'
import { Placement } from '../match/rules/checks'
import type { InFight, Survivor } from '../match/state'
import { HORDE, mainWeapon } from '../roster/sheet'
import type { Rulings } from '../rulings'

export type Dice = Pick<Driver, 'random' | 'newId'>
export const oneIn = (odds: number, random: Random) => rollDie(odds, random) === 1
const d10s = (ids: { id: string }[], random: Random) =>
  ids.map(({ id }) => ({ id, die: rollDie(10, random) }))

function randomGo(state: InFight, go: SurvivorGoOffers, { random }: Dice): Command {
  const { round, who, range, stats } = go
  // It is rolled even where no weapon works, though the move then comes to nothing.
  const wantsToMove = mayMove(state, goOf(state.fight, who)) && oneIn(4, random)
  const moveTo = wantsToMove ? pick(rangesBeside(range), random) : null
  const take = (use: Use, to = moveTo): Command => ({ type: 'go', round, who, moveTo: to, use })
  if (go.mayTakePainkillers && !oneIn(3, random)) return { type: 'painkillers', who }
  if (!stats.length) return take({ type: 'pass' })
  if (oneIn(15, random) && go.mayCancel) return take({ type: 'cancel' }, null)
  const [weapon] = go.weapons
  if (weapon) {
    const rating = readRating(weapon.card[range])
    const target = pick(go.targets, random)
    const dice = rollDice(rating.dice, rating.sides, random)
    return take({ type: 'attack', weaponId: weapon.id, target, dice })
  }
  if (!stats.includes('nfa')) return take({ type: 'pass' }, null)
  const on = pick(Placement.options, random)
  const { choices } = pick(nfaOffers(state, who, moveTo ?? range, on), random)
  return take(pick(choices, random).use)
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
  const { round } = state.fight
  const fighters = standing(state)
  const [one, other] = [0, 1].map(() => survivorOf(state, pick(fighters, random).id))
  if (one?.slots && other && oneIn(30, random)) {
    if (one === other) return { type: 'reveal', who: one.id, telling: randomTelling(one, dice) }
    const telling = oneIn(2, random) ? randomTelling(other, dice) : null
    if (!whyNotShield(state, one)) return { type: 'shield', who: one.id, to: other.id, telling }
  }
  if (round > 8) return { type: 'end-fight' }
  if (oneIn(8, random) && mayPlayOut(state, rulings)) return playOutCommand(state, random)
  const step = stepOffers(state, rulings)
  switch (step.type) {
    case 'advantage':
      return { type: 'advantage', rolls: d10s([...fighters, { id: HORDE }], random) }
    case 'range':
      return { type: 'set-range', range: pick(RANGES, random) }
    case 'declare': {
      const declared = step.declarers.map(({ id, usual, targets, rolls }): Declaration => {
        if (!usual.stat) return usual
        const isArmed = rolls.every(({ isUseless }) => !isUseless)
        const stat = isArmed && !oneIn(4, random) ? 'fa' : 'nfa'
        return { id, stat, target: pick(targets, random) }
      })
      return {
        type: 'round',
        round: step.round,
        declared: unusual(step, declared),
        rolls: d10s(declared, random),
      }
    }
    case 'roll-off':
      return { type: 'roll-off', round, id: pick(step.among, random) }
    case 'infected': {
      const cancels = oneIn(8, random) && step.voidable.length > 0
      return { type: 'infected-go', round, id: step.id, cancel: cancels }
    }
    case 'survivor':
      return randomGo(state, step, dice)
  }
}
