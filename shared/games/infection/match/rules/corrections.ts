import { byId } from '../../../../core/by-id'
import { corrected, impossible, stale, type Outcome } from '../../../../core/outcome'
import { plural } from '../../../../core/words'
import { RANGE_NAMES } from '../../data/weapons'
import { assignChanged } from '../../roster/assign-changed'
import { HORDE } from '../../roster/sheet'
import type { CommandOf, Context } from '../commands'
import { isHoldingOff, isInfected, nameOf, survivorOf, targetName } from '../lookups'
import type { InFight, Journey } from '../state'
import { setTokens } from './fight/attacks'
import { newHoldOff } from './fight/blows'
import { setHits } from './health'

/** Only kit is corrected in a journey, because the rest of a sheet belongs to the roster. */
export function correctKit(state: Journey, { who, kit }: CommandOf<'correct-kit'>): Outcome {
  const survivor = survivorOf(state, who)
  assignChanged(survivor, kit)
  return corrected(`${survivor.label}’s kit`)
}

export function correctSurvivor(
  state: Journey,
  command: CommandOf<'correct-survivor'>,
  { rulings }: Context,
): Outcome {
  const { who, field, value } = command
  const survivor = survivorOf(state, who)
  if (field === 'hits') {
    return corrected(setHits(state, survivor, { hits: value, by: 'The story' }, rulings))
  }
  if (field === 'isolated') {
    survivor.isolated = value > 0
    const others = state.stranded.filter((id) => id !== who)
    assignChanged(state, {
      stranded: value && state.ending === 'rescued' ? [...others, who] : others,
    })
    const fighter = byId(state.fight?.fighters ?? [], who)
    if (fighter) fighter.out = survivor.isolated
    return corrected(`${survivor.label} is ${value ? 'isolated' : 'with the group'}`)
  }
  survivor[field] = value
  return corrected(`${survivor.label} has ${plural(value, field === 'kills' ? 'kill' : 're-roll')}`)
}

export function correctPool(state: Journey, { value }: CommandOf<'correct-pool'>): Outcome {
  state.pool = value
  return corrected(`the pool has ${plural(value, 'token')}`)
}

export function correctHa({ fight }: InFight, { value }: CommandOf<'correct-ha'>): Outcome {
  fight.ha = value
  return corrected(`HA is ${value}`)
}

export function correctTokens(state: InFight, { id, value }: CommandOf<'correct-tokens'>): Outcome {
  if (id !== HORDE && !byId(state.fight.specials, id)) {
    return impossible('That is not in the Fight.')
  }
  setTokens(state.fight, id, value)
  return corrected(`${targetName(state, id)} has ${plural(value, 'token')}`)
}

export function correctFighter(
  state: InFight,
  command: CommandOf<'correct-fighter'>,
  { rulings }: Context,
): Outcome {
  const { fight } = state
  const { who, range, out, heldBy, holdsOff, vehicleId } = command
  const fighter = byId(fight.fighters, who)
  if (!fighter) return impossible('That Survivor is not in this Fight.')
  if (holdsOff !== isHoldingOff(fight, fighter)) {
    fighter.holdOff = holdsOff ? newHoldOff(fight, rulings) : null
  }
  Object.assign(fighter, { range, out, heldBy, vehicleId })
  const facts = [
    out ? 'out of the Fight' : `at ${RANGE_NAMES[range]}`,
    heldBy && 'Incapacitated',
    holdsOff && 'holding off',
    vehicleId && 'in a vehicle',
  ]
  return corrected(`${nameOf(state, who)} is ${facts.filter(Boolean).join(', ')}`)
}

export function correctModifiers(state: InFight, { id }: CommandOf<'correct-modifiers'>): Outcome {
  const { fight } = state
  const go = byId(fight.goes, id)
  if (go && !go.taken) go.modifiers = []
  fight.waiting = fight.waiting.filter((one) => one.id !== id)
  if (isInfected(fight, { id })) fight.obstacles = []
  return corrected(`${targetName(state, id)} has no modifier`)
}

export function correctEquipment(
  { fight }: InFight,
  command: CommandOf<'correct-equipment'>,
): Outcome {
  const piece = byId(fight.equipment, command.equipmentId)
  if (!piece) return stale()
  if (command.remove) fight.equipment.splice(fight.equipment.indexOf(piece), 1)
  else Object.assign(piece, { worked: false, soaked: 0 })
  return corrected(`${piece.name} is ${command.remove ? 'gone' : 'as new'}`)
}
