import { rollDice, rollDie, type Random } from '../../../core/dice'
import { RANGES, rangesBeside, readRating, weaponsAt, type Range } from '../data/weapons'
import type { Command, Declaration, Use } from '../match/commands'
import { fighterOf, foesOf, isHoldingOff, standing, survivorOf } from '../match/lookups'
import { readyWeapons, whyNotTarget } from '../match/rules/fight/attacks'
import { doomedBy } from '../match/rules/fight/blows'
import { stepOf, whyIdle } from '../match/rules/fight/steps'
import { isOneFromDeath } from '../match/rules/health'
import { isLastStage } from '../match/rules/road/travel'
import type { Fighter, Go, InFight } from '../match/state'
import { HORDE, mainWeapon } from '../roster/sheet'
import type { Rulings } from '../rulings'
import { idFrom } from './move'
import { advantageAgainst, armedAt, bestOf, roundAgainst } from './tactics'

// A sensible party, for the balance and the danger estimate. It attacks, holds off, heals, frees and
// searches, and tells a secret rather than die. It is the same at every difficulty, and is not tuned.

/** A companion within one move whom an NFA success would free, or save with First Aid. */
function rescueBy(state: InFight, me: Fighter, rulings: Rulings) {
  const others = standing(state).filter(
    ({ id, range }) => id !== me.id && [me.range, ...rangesBeside(me.range)].includes(range),
  )
  const held = others.find(({ heldBy }) => heldBy)
  if (held) return { range: held.range, use: { type: 'free', to: held.id } satisfies Use }
  const patient =
    survivorOf(state, me.id).firstAid &&
    others.find(({ id }) => isOneFromDeath(survivorOf(state, id), rulings))
  if (!patient) return null
  return { range: patient.range, use: { type: 'first-aid', to: patient.id } satisfies Use }
}

function declarationOf(state: InFight, me: Fighter, rulings: Rulings): Declaration {
  const survivor = survivorOf(state, me.id)
  const isExposed = isOneFromDeath(survivor, rulings) && !isHoldingOff(state.fight, me)
  const hasBetterToDo = survivor.nfa >= survivor.fa && (isExposed || rescueBy(state, me, rulings))
  const stat = hasBetterToDo || !readyWeapons(state, me.id).length ? 'nfa' : 'fa'
  return { id: me.id, stat, target: foesOf(state.fight).at(-1) ?? HORDE }
}

function nfaUse(state: InFight, me: Fighter, rulings: Rulings): { range: Range; use: Use } {
  const rescue = rescueBy(state, me, rulings)
  if (rescue) return rescue
  const { weapons } = survivorOf(state, me.id)
  const isArmedAt = (range: Range) => weaponsAt(weapons, range).length > 0
  const range = [me.range, ...rangesBeside(me.range)].find(isArmedAt) ?? 'near'
  const searches = isHoldingOff(state.fight, me) || !RANGES.some(isArmedAt)
  return {
    range,
    use: searches ? { type: 'search', found: null, isAsking: true } : { type: 'hold-off' },
  }
}

function goOf(state: InFight, go: Go, rulings: Rulings, random: Random): Command {
  const { id: who } = go
  const me = fighterOf(state.fight, who)
  const { painkillers, hits } = survivorOf(state, who)
  if (painkillers && hits > 1) return { type: 'painkillers', who }
  const command = { type: 'go', round: state.fight.round, who, moveTo: null } as const
  const [weapon] = readyWeapons(state, who)
  if (whyIdle(state, go) || (go.stat === 'fa' && !weapon))
    return { ...command, use: { type: 'pass' } }
  if (go.stat === 'nfa' || !weapon) {
    const { range, use } = nfaUse(state, me, rulings)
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
