import { done, impossible, refuse, type Objection, type Outcome } from '../../../../core/outcome'
import {
  findName,
  hasRoomFor,
  isWeapon,
  itemOf,
  putIn,
  takeOut,
  type Find,
} from '../../roster/items'
import { healthWord, type Rulings } from '../../rulings'
import { remember } from '../lookups'
import type { Journey, Survivor } from '../state'
import { healTo } from './health'

/** A sheet has one box for First Aid and one for Painkillers, so a second cannot be stored. */
export const whyNotCarry = (survivor: Survivor, item: Find): Objection =>
  hasRoomFor(survivor, item)
    ? null
    : impossible(`${survivor.label} can carry only one: ${findName(item)}.`)

/** A Survivor with no Main Weapon takes as theirs the next weapon that is not one-use. */
function gain(survivor: Survivor, item: Find): void {
  putIn(survivor, item)
  if (isWeapon(item) && !item.card.oneUse) survivor.mainWeaponId ??= item.id
}

/** The text has no subject ("finds …"), because a go may put a move before it. */
export function pickUp(state: Journey, survivor: Survivor, found: Find): Outcome {
  const refusal = whyNotCarry(survivor, found)
  if (refusal) return refusal
  gain(survivor, found)
  remember(state, { type: 'find', who: survivor.id, name: findName(found) })
  return done(`finds ${findName(found)}`)
}

export function giveItem(giver: Survivor, taker: Survivor, itemId: string): Outcome {
  const item = itemOf(giver, itemId)
  if (!item) return impossible(`${giver.label} does not have that.`)
  const refusal = whyNotCarry(taker, item)
  if (refusal) return refusal
  const text = `hands ${findName(item)} to ${taker.label}`
  gain(taker, item)
  takeOut(giver, item)
  return done(text)
}

export const hasUseForPainkillers = (survivor: Survivor): boolean =>
  survivor.painkillers && survivor.hits > 0

/** Play stops to offer Painkillers only to one who is worse than Bruised. */
export const needsPainkillers = (survivor: Survivor): boolean =>
  survivor.painkillers && survivor.hits > 1

/** Painkillers untick one box, and are spent. */
export function swallowPainkillers(state: Journey, survivor: Survivor, rulings: Rulings): string {
  survivor.painkillers = false
  healTo(state, survivor, survivor.hits - 1, rulings)
  return `is now ${healthWord(survivor.hits, rulings)}`
}

export function whyNotGiveFirstAid(medic: Survivor, patient: Survivor): Objection {
  const no = (message: string) => refuse('First Aid', message)
  if (medic.id === patient.id) return no('It works only on another Survivor. Hand the kit over.')
  if (!medic.firstAid) return no(`${medic.label} has no First Aid kit.`)
  if (patient.hits < 2) return no(`${patient.label} has nothing worse than Bruised to untick.`)
  return null
}

/** First Aid unticks all but Bruised, and spends the kit. */
export function giveFirstAid(
  state: Journey,
  medic: Survivor,
  patient: Survivor,
  rulings: Rulings,
): string {
  medic.firstAid = false
  return `gives First Aid to ${healTo(state, patient, 1, rulings)}`
}
