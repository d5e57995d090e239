import { rollDice, shuffle, type Random } from '../../../../../core/dice'
import { done, stale, type Objection, type Outcome } from '../../../../../core/outcome'
import { readRating } from '../../../data/weapons'
import type { Rulings } from '../../../rulings'
import type { CommandOf, Context } from '../../commands'
import { fighterOf, foesOf, isInfected, survivorOf } from '../../lookups'
import type { Go, InFight } from '../../state'
import { needsPainkillers } from '../kit'
import { readyWeapons, whyNotTarget } from './attacks'
import { doomedBy } from './blows'
import { whyOver } from './fights'
import { survivorGo } from './goes'
import { goesToCome } from './order'
import { hasSuccess } from './results'
import { infectedGo, takeIdleGoes } from './rounds'
import { stepOf, whyIdle } from './steps'

/** The best weapon that is not one-use, or none if the Survivor has a choice to make. */
function plainWeapon(state: InFight, go: Go) {
  if (
    go.stat === 'nfa' ||
    go.searchesAt ||
    whyIdle(state, go) ||
    needsPainkillers(survivorOf(state, go.id))
  )
    return undefined
  return readyWeapons(state, go.id).find(({ card }) => !card.oneUse)
}

const ratingOf = (state: InFight, go: Go) =>
  isInfected(state.fight, go)
    ? '0'
    : (plainWeapon(state, go)?.card[fighterOf(state.fight, go.id).range] ?? '0')

/** A go is plain if it is only an attack, and kills no Survivor. */
const isPlain = (state: InFight, go: Go, rulings: Rulings): boolean =>
  isInfected(state.fight, go) ? !doomedBy(state, go, rulings).length : !!plainWeapon(state, go)

/** A Round can be played out where that saves a tap: at a roll-off, or before several successes. */
export function whyNotPlayOut(state: InFight, rulings: Rulings): Objection {
  const step = stepOf(state, rulings)
  if (step.type === 'roll-off') return null
  const successes = goesToCome(state, rulings).filter((go) => hasSuccess(state, go))
  return 'go' in step && successes.length > 1 && isPlain(state, step.go, rulings) ? null : stale()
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
  if (command.round !== fight.round || whyNotPlayOut(state, rulings)) return stale()
  const told = stepOf(state, rulings).type === 'roll-off' ? ['The app rolls off the ties'] : []
  const first = goesToCome(state, rulings)[0]?.id ?? ''
  // The go that is on screen stays first, whatever the roll-off says.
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
