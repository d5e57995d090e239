import { rollDice, rollDie, type Random } from '../../../core/dice'
import { RANGES, readRating } from '../data/weapons'
import { advisedTarget, advisedUse, hasLifeToSave } from '../match/advice'
import type { Command, Declaration } from '../match/commands'
import { fighterOf, foesOf, standing, survivorOf } from '../match/lookups'
import { readyWeapons, whyNotTarget } from '../match/rules/fight/attacks'
import { doomedBy } from '../match/rules/fight/blows'
import { stepOf, whyIdle } from '../match/rules/fight/steps'
import { needsPainkillers } from '../match/rules/kit'
import { isLastStage } from '../match/rules/road/travel'
import type { Fighter, Go, InFight } from '../match/state'
import { HORDE, mainWeapon } from '../roster/sheet'
import type { Rulings } from '../rulings'
import { idFrom } from './move'
import { advantageAgainst, armedAt, bestOf, roundAgainst } from './tactics'

// A sensible party, for the balance and the danger estimate. It attacks, holds off, heals, frees and
// searches, and tells a secret rather than die. It is the same at every difficulty, and is not tuned.

function declarationOf(state: InFight, me: Fighter, rulings: Rulings): Declaration {
  const { fa, nfa } = survivorOf(state, me.id)
  const hasBetterToDo = nfa >= fa && hasLifeToSave(state, me, rulings)
  const stat = hasBetterToDo || !readyWeapons(state, me.id).length ? 'nfa' : 'fa'
  return { id: me.id, stat, target: advisedTarget(state) }
}

function goOf(state: InFight, go: Go, rulings: Rulings, random: Random): Command {
  const { id: who } = go
  const me = fighterOf(state.fight, who)
  if (needsPainkillers(survivorOf(state, who))) return { type: 'painkillers', who }
  const command = { type: 'go', round: state.fight.round, who, moveTo: null } as const
  const [weapon] = readyWeapons(state, who)
  if (whyIdle(state, go) || (go.stat === 'fa' && !weapon))
    return { ...command, use: { type: 'pass' } }
  if (go.stat === 'nfa' || !weapon) {
    const { range, use } = advisedUse(state, me, rulings)
    return { ...command, moveTo: range === me.range ? null : range, use }
  }
  const target = foesOf(state.fight).findLast((foe) => !whyNotTarget(state, go, foe)) ?? HORDE
  const { dice, sides } = readRating(weapon.card[me.range])
  const kills = rollDice(dice, sides, random)
  return { ...command, use: { type: 'attack', weaponId: weapon.id, target, dice: kills } }
}

/** Near the Rescue point a weapon is a smaller loss than being cut off. */
function revelationBefore(
  state: InFight,
  go: Go,
  rulings: Rulings,
  random: Random,
): Command | null {
  const doomed = doomedBy(state, go, rulings)
  const teller = state.survivors.find(({ id, slots }) => slots && doomed.includes(id))
  if (!teller) return null
  const cost = isLastStage(state) && mainWeapon(teller) ? 'weapon' : 'isolated'
  return { type: 'reveal', who: teller.id, telling: { secretId: idFrom(random), text: '', cost } }
}

/** What the party does now in a Fight. `proposal` names the move that Safehouse is offering, if any. */
export function partyCommand(
  state: InFight,
  rulings: Rulings,
  proposal: string | undefined,
  random: Random,
): Command | null {
  if (proposal && proposal !== 'attack') return null
  const step = stepOf(state, rulings)
  const dice = () => standing(state).map(({ id }) => ({ id, die: rollDie(10, random) }))
  switch (step.type) {
    case 'advantage':
      return advantageAgainst(dice(), random)
    case 'range':
      return { type: 'set-range', range: bestOf(RANGES, (one) => armedAt(state, one)) ?? 'near' }
    case 'declare': {
      const declared = standing(state).map((me) => declarationOf(state, me, rulings))
      return roundAgainst(state, rulings, { declared, rolls: dice() }, random)
    }
    case 'survivor':
      return goOf(state, step.go, rulings, random)
    case 'infected':
      return revelationBefore(state, step.go, rulings, random)
    case 'roll-off':
      return null
  }
}
