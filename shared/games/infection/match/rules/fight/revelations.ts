import { byId } from '../../../../../core/by-id'
import {
  done,
  impossible,
  refuse,
  stale,
  upheld,
  type Done,
  type Objection,
  type Outcome,
} from '../../../../../core/outcome'
import { takeOut } from '../../../roster/items'
import { mainWeapon } from '../../../roster/sheet'
import { healthWord, type Rulings } from '../../../rulings'
import type { CommandOf, Context, Telling } from '../../commands'
import { fighterOf, isInfected, remember, standing, survivorOf } from '../../lookups'
import type { Blow, InFight, Survivor } from '../../state'
import { setHits } from '../health'
import { blowsOf, takeBack } from './blows'
import { goesToCome } from './order'
import { hasSuccess } from './results'
import { momentNow } from './rounds'

export function whyNotTell(survivor: Survivor, secretId: string): Objection {
  if (!byId(survivor.secrets, secretId)?.told) return null
  return refuse('Revelations', 'That secret is already told. Tell a new one.')
}

export function whyNotPay(survivor: Survivor, cost: Telling['cost']): Objection {
  if (cost === 'isolated' || mainWeapon(survivor)) return null
  return refuse('Revelations', `${survivor.label} has no Main Weapon to lose, so is isolated.`)
}

export const whyNotSpendSlot = ({ label, slots }: Survivor): Objection =>
  slots ? null : refuse('Revelations', `${label} has no slot left. Abandoning a Goal gives one.`)

function tell(
  state: InFight,
  survivor: Survivor,
  { secretId, text, cost }: Telling,
  when: string,
): Done {
  const weapon = mainWeapon(survivor)
  const secret = byId(survivor.secrets, secretId)
  if (secret) secret.told = true
  else survivor.secrets.push({ id: secretId, text, told: true })
  const price = cost === 'isolated' ? 'is isolated' : `loses ${weapon?.card.name ?? 'nothing'}`
  if (cost === 'isolated') survivor.isolated = true
  else if (weapon) takeOut(survivor, weapon)
  Object.assign(fighterOf(state.fight, survivor.id), { out: true, heldBy: null, vehicleId: null })
  // The secret's text is kept out of the log, where it would outlast an undo.
  state.telling = { who: survivor.id, secretId }
  remember(state, { type: 'secret', who: survivor.id, secretId })
  const line = `${survivor.label} has a Revelation, leaves the Fight and ${price}`
  return done(line, { type: 'moment', when, text: line })
}

/**
 * A Revelation spends a slot and a secret to leave the Fight, isolated or without the Main Weapon.
 */
export function reveal(
  state: InFight,
  { who, telling }: CommandOf<'reveal'>,
  context: Context,
): Outcome {
  if (!byId(standing(state), who)) return stale()
  const survivor = survivorOf(state, who)
  const refusal = upheld(
    context,
    whyNotSpendSlot(survivor),
    whyNotTell(survivor, telling.secretId),
    whyNotPay(survivor, telling.cost),
  )
  if (refusal) return refusal
  survivor.slots = Math.max(0, survivor.slots - 1)
  return tell(state, survivor, telling, momentNow(state, context.rulings))
}

/** The hit that a companion would take: one that is about to land, or else one of this Round's. */
export function hitToSpare(state: InFight, id: string, rulings: Rulings) {
  const { fight } = state
  const isHit = ({ on, effect }: Blow) => on === id && effect === 'hit'
  const coming = goesToCome(state, rulings).find(
    (go) =>
      isInfected(fight, go) && hasSuccess(state, go) && blowsOf(state, go, rulings).some(isHit),
  )
  const go = coming ?? fight.goes.find(({ blows }) => blows.some(isHit))
  return go && { go, hasLanded: !coming }
}

/** Returns a sentence for the log if that unticks a box. */
function spare(state: InFight, taker: Survivor, rulings: Rulings): string[] {
  const { go, hasLanded } = hitToSpare(state, taker.id, rulings) ?? {}
  if (!go) return []
  takeBack(state, go, taker.id, rulings)
  go.blows.push({ on: taker.id, effect: 'shielded' })
  return hasLanded ? [`${taker.label} is back to ${healthWord(taker.hits, rulings)}`] : []
}

export function whyNotShield(state: InFight, giver: Survivor): Objection {
  if (!fighterOf(state.fight, giver.id).heldBy) return whyNotSpendSlot(giver)
  return refuse('Taking a hit (house)', `${giver.label} is Incapacitated, so cannot step in.`)
}

const whyNotBetween = (state: InFight, who: string, to: string): Objection =>
  who === to || ![who, to].every((id) => byId(standing(state), id))
    ? impossible('It takes two Survivors who are both in the Fight.')
    : null

/** An offer to take a hit costs nothing until it is answered, and lapses if play moves on. */
export function stepIn(state: InFight, { who, to }: CommandOf<'step-in'>): Outcome {
  const giver = survivorOf(state, who)
  const refusal = whyNotBetween(state, who, to) ?? whyNotShield(state, giver)
  if (refusal) return refusal
  state.fight.stepsIn = { who, to }
  return done(`${giver.label} offers to take a hit for ${survivorOf(state, to).label}`)
}

/** Taking a hit for a companion hands them a slot to use at once. If they refuse, it is gone. */
export function shield(
  state: InFight,
  { who, to, telling }: CommandOf<'shield'>,
  context: Context,
): Outcome {
  const giver = survivorOf(state, who)
  const taker = survivorOf(state, to)
  const refusal = upheld(
    context,
    whyNotBetween(state, who, to) ?? whyNotShield(state, giver),
    telling && whyNotTell(taker, telling.secretId),
    telling && whyNotPay(taker, telling.cost),
  )
  if (refusal) return refusal
  giver.slots = Math.max(0, giver.slots - 1)
  const when = momentNow(state, context.rulings)
  const spared = spare(state, taker, context.rulings)
  const hit = { hits: giver.hits + 1, by: `A hit meant for ${taker.label}` }
  const hurt = setHits(state, giver, hit, context.rulings)
  if (giver.death) giver.death.when = when
  const text = `${hurt} takes a hit for ${taker.label} and hands over a Revelation slot`
  const used = telling ? tell(state, taker, telling, when) : done(`${taker.label} refuses it`)
  return done([text, ...spared, used.text].join('. '), ...used.events)
}
