import { byId } from '../../../../../core/by-id'
import {
  done,
  impossible,
  refuse,
  upheld,
  type Objection,
  type Outcome,
} from '../../../../../core/outcome'
import { total } from '../../../../../core/total'
import { plural } from '../../../../../core/words'
import {
  RANGE_NAMES,
  readRating,
  weaponsAt,
  worksAt,
  type Carried,
  type Range,
  type Weapon,
} from '../../../data/weapons'
import { takeOut } from '../../../roster/items'
import { HORDE } from '../../../roster/sheet'
import type { Context, UseBy } from '../../commands'
import { fighterOf, foesOf, goOf, survivorOf, targetName, tokensOf } from '../../lookups'
import type { Fight, Go, InFight } from '../../state'

/** A Special that loses its last token lets go of whoever it holds. */
export function setTokens(fight: Fight, id: string, tokens: number): void {
  const foe = id === HORDE ? fight : byId(fight.specials, id)
  if (foe) foe.tokens = tokens
  if (tokens) return
  for (const fighter of fight.fighters) if (fighter.heldBy === id) fighter.heldBy = null
}

/** The weapons that work from where a Survivor stands, best first. */
export const readyWeapons = (state: InFight, who: string): Carried[] =>
  weaponsAt(survivorOf(state, who).weapons, fighterOf(state.fight, who).range)

/** An attack must be on the declared target, unless that has fallen or the go is a free one. */
export function whyNotTarget(state: InFight, go: Go, target: string): Objection {
  const { fight } = state
  const targets = tokensOf(fight, go.target) ? [go.target] : foesOf(fight)
  if (targets.includes(target)) return null
  return refuse('Declaring', `The declared target is ${targetName(state, go.target)}.`)
}

function whyNotWield(weapon: Weapon, range: Range): Objection {
  if (worksAt(weapon, range)) return null
  return refuse(
    'Kill ratings',
    `${weapon.name} kills nothing at ${RANGE_NAMES[range]}. Pick another.`,
  )
}

/** Removes one token and counts the kills. The text has no subject: "takes a token from …". */
export function shoot(
  state: InFight,
  { who, target, dice }: UseBy<'attack' | 'equipment'>,
  rating: string,
): Outcome {
  const { fight } = state
  const roll = readRating(rating)
  if (!tokensOf(fight, target)) return impossible('That target has no token left.')
  if (dice.length && (dice.length !== roll.dice || dice.some((die) => die > roll.sides))) {
    return impossible(`Those dice do not fit a kill rating of ${rating}.`)
  }
  const kills = roll.fixed + total(dice)
  survivorOf(state, who).kills += kills
  fight.kills += kills
  state.killDice.push(...dice.map((die) => ({ who, sides: roll.sides, die })))
  setTokens(fight, target, tokensOf(fight, target) - 1)
  const name = targetName(state, target)
  const isSlain = target !== HORDE && !tokensOf(fight, target)
  const text = isSlain ? `brings down ${name}` : `takes a token from ${name}`
  return done(kills ? `${text} (${plural(kills, 'kill')})` : text)
}

/** An FA success: one weapon that works at this range removes a token, and rolls its kills. */
export function attack(state: InFight, use: UseBy<'attack'>, context: Context): Outcome {
  const { fight } = state
  const survivor = survivorOf(state, use.who)
  const { range } = fighterOf(fight, use.who)
  const weapon = byId(survivor.weapons, use.weaponId)
  if (!weapon) return impossible(`${survivor.label} does not have that weapon.`)
  const refusal = upheld(
    context,
    whyNotWield(weapon.card, range),
    whyNotTarget(state, goOf(fight, use.who), use.target),
  )
  if (refusal) return refusal
  const { name, oneUse } = weapon.card
  const shot = shoot(state, use, weapon.card[range])
  if (!shot.ok) return shot
  if (oneUse) takeOut(survivor, weapon)
  return done(`${shot.text} with ${name}`)
}
