import { byId } from '../../../../../core/by-id'
import { listed } from '../../../../../core/words'
import { VEHICLE_SOAKS } from '../../../data/stage'
import { RANGE_NAMES } from '../../../data/weapons'
import { HORDE } from '../../../roster/sheet'
import type { Rulings } from '../../../rulings'
import { fighterOf, isHoldingOff, nameOf, standing, survivorOf } from '../../lookups'
import type { Blow, Fight, Fighter, Go, InFight, Piece } from '../../state'
import { isOneFromDeath, setHits } from '../health'
import { beatsHorde, rollOf } from './results'

export function vehicleOf(fight: Fight, { vehicleId }: Fighter): Piece | undefined {
  const vehicle = byId(fight.equipment, vehicleId)
  return vehicle && vehicle.soaked < VEHICLE_SOAKS ? vehicle : undefined
}

export const newHoldOff = ({ round }: Fight, rulings: Rulings): Fighter['holdOff'] => ({
  round,
  spent: false,
  ...(rulings['hold-off'] === 'fight' && { isLasting: true }),
})

/**
 * A hold-off stops only an attack that comes after it. A re-roll can make the Infected repeat an
 * earlier attack, which it must not stop.
 */
function holdsOffAgainst(state: InFight, fighter: Fighter, attack: Go): boolean {
  const own = byId(state.fight.goes, fighter.id)
  const isFresh = fighter.holdOff?.round === state.fight.round
  const cameLater = isFresh && own?.taken && rollOf(state, own) < rollOf(state, attack)
  return isHoldingOff(state.fight, fighter) && !cameLater
}

/** The Horde strikes everyone who did not beat it, and a Special only its target. */
function attackOn(state: InFight, go: Go, fighter: Fighter, rulings: Rulings): Blow['effect'] {
  const { fight } = state
  if (go.id === HORDE) {
    const own = byId(fight.goes, fighter.id)
    // Someone who came in after the dice were rolled has no roll to beat.
    if (own ? beatsHorde(state, own, 'horde') : fight.round > 0) return 'none'
    return rulings['horde-reach'] === 'close' && fighter.range !== 'close' ? 'pulled' : 'hit'
  }
  if (go.target !== fighter.id) return 'none'
  return byId(fight.specials, go.id)?.attack === 'incapacitate' && !fighter.heldBy
    ? 'seized'
    : 'hit'
}

/** What an Infected success would do to each Survivor, leaving out those it has already struck. */
export function blowsOf(state: InFight, go: Go, rulings: Rulings): Blow[] {
  const soaks = new Map(state.fight.equipment.map(({ id, soaked }) => [id, soaked]))
  return standing(state)
    .filter(({ id }) => !go.blows.some(({ on }) => on === id))
    .map((fighter): Blow => {
      const on = fighter.id
      const effect = attackOn(state, go, fighter, rulings)
      if (effect !== 'hit') return { on, effect }
      if (holdsOffAgainst(state, fighter, go)) return { on, effect: 'held-off' }
      const soaked = soaks.get(fighter.vehicleId ?? '') ?? VEHICLE_SOAKS
      if (soaked >= VEHICLE_SOAKS) return { on, effect }
      soaks.set(fighter.vehicleId ?? '', soaked + 1)
      return { on, effect: 'soaked' }
    })
}

/** Those whom an Infected success would kill. */
export const doomedBy = (state: InFight, go: Go, rulings: Rulings): string[] =>
  blowsOf(state, go, rulings)
    .filter(({ on, effect }) => effect === 'hit' && isOneFromDeath(survivorOf(state, on), rulings))
    .map(({ on }) => on)

/** Lands a blow, or with `way` −1 takes it back. */
function apply(
  state: InFight,
  by: string,
  { on, effect }: Blow,
  way: 1 | -1,
  rulings: Rulings,
): string {
  const fighter = fighterOf(state.fight, on)
  const survivor = survivorOf(state, on)
  const vehicle = byId(state.fight.equipment, fighter.vehicleId)
  if (effect === 'hit') {
    return setHits(state, survivor, { hits: survivor.hits + way, by: nameOf(state, by) }, rulings)
  }
  if (effect === 'held-off' && fighter.holdOff) fighter.holdOff.spent = way > 0
  if (effect === 'soaked' && vehicle) vehicle.soaked = Math.max(0, vehicle.soaked + way)
  if (effect === 'seized') fighter.heldBy = way > 0 ? by : null
  if (effect !== 'pulled') return survivor.label
  const end = way > 0 ? 'close' : 'far'
  fighter.range = fighter.range === 'near' || fighter.range === end ? end : 'near'
  fighter.vehicleId = null
  return `${survivor.label} to ${RANGE_NAMES[fighter.range]}`
}

const VERBS: [Blow['effect'], string][] = [
  ['hit', 'hits'],
  ['seized', 'Incapacitates'],
  ['pulled', 'pulls'],
  ['soaked', 'batters the vehicle around'],
]

/** "hits Ada (Hurt) and Bram (Bruised), but is held off by Cleo" */
export function describeBlows(blows: Blow[], name: (blow: Blow) => string): string {
  const part = ([effect, verb]: (typeof VERBS)[number]) => {
    const names = blows.filter((blow) => blow.effect === effect).map(name)
    return names.length ? [`${verb} ${listed(names)}`] : []
  }
  const landed = VERBS.flatMap(part).join(', and ')
  const parts = [landed, ...part(['held-off', 'is held off by'])].filter(Boolean)
  return parts.join(', but ') || 'hits nobody'
}

export const summons = (fight: Fight, id: string): boolean =>
  byId(fight.specials, id)?.attack === 'summon'

export const SUMMONING = 'adds a token to the Horde'

/** An HA success lands its blows, unless it is a summoner's, which adds a token to the Horde. */
export function strike(state: InFight, go: Go, rulings: Rulings): string {
  if (summons(state.fight, go.id)) {
    state.fight.tokens += 1
    go.hasSummoned = true
    return SUMMONING
  }
  const blows = blowsOf(state, go, rulings)
  const names = new Map(blows.map((blow) => [blow.on, apply(state, go.id, blow, 1, rulings)]))
  // The Horde also records whom it missed, because it goes again after a Survivor's re-roll.
  const kept = blows.filter(({ effect }) => go.id === HORDE || effect !== 'none')
  go.blows = [...go.blows, ...kept]
  return describeBlows(go.blows, ({ on }) => names.get(on) ?? nameOf(state, on))
}

/** Takes back what a go did to one Survivor, or to all. A death, once accepted, stands. */
export function takeBack(state: InFight, go: Go, only: string | null, rulings: Rulings): void {
  if (go.hasSummoned && !only) {
    state.fight.tokens = Math.max(0, state.fight.tokens - 1)
    go.hasSummoned = false
  }
  const undone = go.blows.filter(({ on }) => (only ?? on) === on && !survivorOf(state, on).death)
  for (const blow of undone) {
    if (blow.effect === 'shielded') continue
    apply(state, go.id, blow, -1, rulings)
    go.blows.splice(go.blows.indexOf(blow), 1)
  }
}
