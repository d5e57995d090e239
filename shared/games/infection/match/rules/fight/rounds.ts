import { byId } from '../../../../../core/by-id'
import { isEqual } from '../../../../../core/is-equal'
import { done, impossible, stale, upheld, type Outcome } from '../../../../../core/outcome'
import { listed } from '../../../../../core/words'
import { assignChanged } from '../../../roster/assign-changed'
import { HORDE } from '../../../roster/sheet'
import type { Rulings } from '../../../rulings'
import type { CommandOf, Context, Declaration } from '../../commands'
import {
  foesOf,
  goOf,
  isInfected,
  momentOf,
  nameOf,
  roundName,
  standing,
  targetName,
} from '../../lookups'
import {
  isInFight,
  type Declared,
  type Fight,
  type Go,
  type InFight,
  type Journey,
} from '../../state'
import { agreeing } from '../../words/phrases'
import { strike, summons } from './blows'
import { cancel, whyNotCancel } from './cancelling'
import { comingModifiers, dieOwner, rolledWell, sharesDie, spendModifiers } from './results'
import { needsTap, stepOf, VOIDED, whyIdle } from './steps'

export function newGo(id: string): Go {
  return {
    id,
    stat: null,
    target: null,
    die: null,
    modifiers: [],
    wonRollOff: false,
    voided: false,
    taken: null,
    blows: [],
  }
}

export const comingRound = ({ fight }: InFight): number => (fight.ambush ? 0 : fight.round + 1)

/** Where play stands. While a Round is being declared, that Round has begun. */
export function momentNow(state: Journey, rulings: Rulings): string {
  const isDeclaring = isInFight(state) && stepOf(state, rulings).type === 'declare'
  return momentOf(state, isDeclaring ? comingRound(state) : undefined)
}

/** A Survivor may target any foe, and a Special any Survivor. The Horde and summoners need none. */
export function declarableTargets(state: InFight, id: string): string[] {
  if (id === HORDE || summons(state.fight, id)) return []
  return isInfected(state.fight, { id })
    ? standing(state).map((one) => one.id)
    : foesOf(state.fight)
}

/** The dice that have come in one by one, for a Round or (null) for Advantage. */
export const declaredFor = ({ declared = [] }: Fight, round: number | null): Declared[] =>
  declared.filter((one) => one.round === round)

/** The declaration that a phone sent, or else last Round's, or else the target at index `place`. */
function usualDeclaration(state: InFight, id: string, place: number): Declaration {
  const last = byId(declaredFor(state.fight, comingRound(state)), id) ?? byId(state.fight.goes, id)
  const targets = declarableTargets(state, id)
  const kept = targets.find((target) => target === last?.target)
  const stat = isInfected(state.fight, { id }) ? null : (last?.stat ?? 'fa')
  return { id, stat, target: kept ?? targets[place % targets.length] ?? null }
}

/** Everyone who takes part in the coming Round. Specials spread themselves over the Survivors. */
export function defaultDeclarations(state: InFight): Declaration[] {
  const { fight } = state
  if (fight.ambush === 'infected') return [usualDeclaration(state, HORDE, 0)]
  const survivors = standing(state).map(({ id }) => usualDeclaration(state, id, 0))
  if (fight.ambush) return survivors
  return [...survivors, ...foesOf(fight).map((id, index) => usualDeclaration(state, id, index))]
}

/** If the same actors go as last Round, only what differs is changed, to keep the patch small. */
function replaceGoes(fight: Fight, goes: Go[]): void {
  const idsOf = (all: Go[]) => all.map(({ id }) => id)
  if (!isEqual(idsOf(goes), idsOf(fight.goes))) return void (fight.goes = goes)
  for (const go of goes) {
    const last = goOf(fight, go.id)
    delete last.hasSummoned
    delete last.searchesAt
    assignChanged(last, go)
  }
}

/** A Round begins: everyone declares a stat and a target, then rolls a d10. */
export function rollRound(
  state: InFight,
  { round, declared, rolls, rollOff = [], isBrisk = false }: CommandOf<'round'>,
  { rulings }: Context,
): Outcome {
  const { fight } = state
  if (stepOf(state, rulings).type !== 'declare' || round !== comingRound(state)) return stale()
  const usual = defaultDeclarations(state)
  const goes: Go[] = []
  for (const fallback of usual) {
    const { id } = fallback
    const { stat, target } = byId(declared, id) ?? fallback
    const die = byId(rolls, dieOwner(fight, id, usual, rulings))?.die
    if (!die) return impossible(`${nameOf(state, id)} has not rolled.`)
    const isFoe = isInfected(fight, fallback)
    const targets = declarableTargets(state, id)
    if (targets.length && !targets.some((one) => one === target)) {
      return impossible(`${nameOf(state, id)} needs a target that is in the Fight.`)
    }
    const modifiers = comingModifiers(fight, id).map((modifier) => ({ ...modifier }))
    goes.push({
      ...newGo(id),
      stat: isFoe ? null : (stat ?? 'fa'),
      target: targets.length ? target : null,
      die,
      modifiers,
    })
  }
  replaceGoes(fight, goes)
  delete fight.declared
  assignChanged(fight, { round, rollOff, ambush: null, cancelledBy: null })
  if (isBrisk !== !!fight.isBrisk) fight.isBrisk = isBrisk
  spendModifiers(fight, goes)
  if (state.killDice.length) state.killDice = []
  const dice = goes.map(({ id, die }) => `${nameOf(state, id)} ${die}`)
  const isTied = new Set(rolls.map(({ die }) => die)).size < rolls.length
  const ties = isTied && rollOff.length ? '. The app rolls off the ties' : ''
  // What the dice did comes first, since a long line is cut short in the top bar.
  const idleGoes = takeIdleGoes(state, rulings)
  const rolled = idleGoes.length
    ? [...idleGoes, `Dice: ${dice.join(', ')}`].join('. ')
    : dice.join(', ')
  return done(`${roundName(round)}: ${rolled}${ties}`)
}

/** The winner of a roll-off goes first among those who tied. */
export function winRollOff(
  state: InFight,
  { round, id }: CommandOf<'roll-off'>,
  { rulings }: Context,
): Outcome {
  const { fight } = state
  const step = stepOf(state, rulings)
  if (step.type !== 'roll-off' || round !== fight.round || !byId(step.among, id)) return stale()
  for (const go of step.among) {
    if (sharesDie(fight, [go.id, id], fight.goes, rulings)) go.wonRollOff = true
  }
  return done(`${nameOf(state, id)} wins the roll-off`)
}

/** An HA success strikes, or else cancels. */
export function infectedGo(
  state: InFight,
  command: CommandOf<'infected-go'>,
  context: Context,
): Outcome {
  const { rulings } = context
  const step = stepOf(state, rulings)
  const isTheirs = step.type === 'infected' && step.go.id === command.id
  if (!isTheirs || command.round !== state.fight.round) return stale()
  const { go } = step
  const refusal = upheld(context, command.cancel && whyNotCancel(state, go, rulings))
  if (refusal) return refusal
  const text =
    whyIdle(state, go) ?? (command.cancel ? cancel(state, go) : strike(state, go, rulings))
  go.taken = { text: deedOf(state, go.id, text), chosen: true }
  return done(`${nameOf(state, go.id)} ${go.taken.text}`)
}

/** A Special with a plural name takes plural verbs. A Survivor is one, whatever their name. */
const deedOf = (state: InFight, id: string, text: string): string =>
  isInfected(state.fight, { id }) ? agreeing(nameOf(state, id), text) : text

/** Takes each go that has nothing to decide, and returns the log text of all but the failures. */
export function takeIdleGoes(state: InFight, rulings: Rulings): string[] {
  const told: string[] = []
  const voided: string[] = []
  let step = stepOf(state, rulings)
  while ('go' in step && !needsTap(state, step.go, rulings)) {
    const { go } = step
    const text =
      whyIdle(state, go) ??
      (step.type === 'infected'
        ? strike(state, go, rulings)
        : 'has no weapon that works at this range')
    go.taken = { text: deedOf(state, go.id, text), chosen: false }
    if (text === VOIDED) voided.push(go.id)
    else if (rolledWell(state, go)) told.push(`${nameOf(state, go.id)} ${go.taken.text}`)
    step = stepOf(state, rulings)
  }
  const [first, ...others] = voided
  if (!first) return told
  const losers = [nameOf(state, first), ...others.map((id) => targetName(state, id))]
  const loss = others.length ? 'lose their successes to the cancel' : deedOf(state, first, VOIDED)
  return [...told, `${listed(losers)} ${loss}`]
}
