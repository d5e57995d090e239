import { rollDice, shuffle, type Random } from '../../../../../core/dice'
import { done, stale, type Outcome } from '../../../../../core/outcome'
import { readRating } from '../../../data/weapons'
import type { Rulings } from '../../../rulings'
import type { CommandOf } from '../../commands'
import type { Context } from '../../context'
import { hasUseForPainkillers } from '../kit'
import { fighterOf, foesOf, isInfected, survivorOf } from '../../lookups'
import type { InFight } from '../../state'
import { readyWeapons, whyNotTarget } from './attacks'
import { doomedBy } from './blows'
import { whyOver } from './fights'
import { survivorGo } from './goes'
import { goesToCome } from './order'
import { isLive } from './results'
import { infectedGo, takeIdleGoes } from './rounds'
import type { Go } from '../../fight/state'
import { stepOf, whyIdle } from './steps'

/** The best weapon of an attacker who has nothing else to think about. A one-use weapon is a choice. */
function plainWeapon(state: InFight, go: Go) {
  if (go.stat === 'nfa' || whyIdle(state, go) || hasUseForPainkillers(survivorOf(state, go.id)))
    return undefined
  return readyWeapons(state, go.id).find(({ card }) => !card.oneUse)
}

const ratingOf = (state: InFight, go: Go) =>
  isInfected(state.fight, go)
    ? '0'
    : (plainWeapon(state, go)?.card[fighterOf(state.fight, go.id).range] ?? '0')

/** A plain go is an attack with no move, which kills no Survivor. */
const isPlain = (state: InFight, go: Go, rulings: Rulings): boolean =>
  isInfected(state.fight, go) ? !doomedBy(state, go, rulings).length : !!plainWeapon(state, go)

/** Whether playing the Round out would save a tap. */
export function mayPlayOut(state: InFight, rulings: Rulings): boolean {
  const step = stepOf(state, rulings)
  if (step.type === 'roll-off') return true
  const live = goesToCome(state, rulings).filter((go) => isLive(state, go))
  return 'go' in step && live.length > 1 && isPlain(state, step.go, rulings)
}

/** Rolls all that playing the Round out may need. */
export function playOutCommand(state: InFight, random: Random): CommandOf<'play-out'> {
  const { goes, round } = state.fight
  const attackers = goes.filter((go) => !go.taken)
  const kills = attackers.flatMap((go) => {
    const { dice, sides } = readRating(ratingOf(state, go))
    return dice ? [[go.id, rollDice(dice, sides, random)] as const] : []
  })
  const rollOff = shuffle(
    goes.map(({ id }) => id),
    random,
  )
  return { type: 'play-out', round, kills: Object.fromEntries(kills), rollOff }
}

function takePlainGo(
  state: InFight,
  go: Go,
  { round, kills }: CommandOf<'play-out'>,
  context: Context,
): Outcome {
  const { id } = go
  if (isInfected(state.fight, go))
    return infectedGo(state, { type: 'infected-go', round, id, cancel: false }, context)
  const weaponId = plainWeapon(state, go)?.id ?? ''
  const target = foesOf(state.fight).find((foe) => !whyNotTarget(state, go, foe)) ?? ''
  const use = { type: 'attack', weaponId, target, dice: kills[id] ?? [] } as const
  return survivorGo(state, { type: 'go', round, who: id, moveTo: null, use }, context)
}

/** Takes every plain go in turn, and stops at the first that has something to decide. */
export function playOut(state: InFight, command: CommandOf<'play-out'>, context: Context): Outcome {
  const { fight } = state
  const { rulings } = context
  if (command.round !== fight.round || !mayPlayOut(state, rulings)) return stale()
  const told = stepOf(state, rulings).type === 'roll-off' ? ['The app rolls off the ties'] : []
  const first = goesToCome(state, rulings)[0]?.id ?? ''
  // Whoever's go is on show keeps it.
  if (!fight.rollOff.length)
    fight.rollOff = told.length ? command.rollOff : [first, ...command.rollOff]
  const rolledFor = new Map(
    fight.goes.filter((go) => !go.taken).map((go) => [go.id, ratingOf(state, go)]),
  )
  while (!whyOver(state)) {
    told.push(...takeIdleGoes(state, rulings))
    const step = stepOf(state, rulings)
    if (!('go' in step) || !isPlain(state, step.go, rulings)) break
    // The Infected may have closed in since the dice were rolled, and then other dice are needed.
    if (ratingOf(state, step.go) !== rolledFor.get(step.go.id)) break
    const taken = takePlainGo(state, step.go, command, context)
    if (!taken.ok) return taken
    told.push(taken.text)
  }
  return done(told.join('. '))
}
