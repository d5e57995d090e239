import { byId } from '../../../../core/by-id'
import {
  done,
  impossible,
  refuse,
  stale,
  upheld,
  type Objection,
  type Outcome,
} from '../../../../core/outcome'
import { MAX_PARTY } from '../../info'
import { newSurvivor } from '../../roster/traveller'
import type { CommandOf, Context } from '../commands'
import { living, momentOf, remember, survivorOf, together } from '../lookups'
import type { InFight, Journey } from '../state'
import { newFighter } from './fight/fights'
import { setHits } from './health'

/** Someone who comes into a running Fight stands at its starting range. */
export function placeInFight({ fight }: Journey, id: string): void {
  const fighter = byId(fight?.fighters ?? [], id)
  if (fighter) fighter.out = false
  else fight?.fighters.push(newFighter(id, fight.startRange ?? 'far'))
}

function whyNotJoin(state: Journey): Objection {
  if (living(state).length >= MAX_PARTY) return impossible(`A group has ${MAX_PARTY} at most.`)
  return state.fight && refuse('New Survivors', 'They come in after the Fight.')
}

/** A new Survivor may come in at any time outside a Fight. */
export function join(
  state: Journey,
  { sheet, player, fromGroup }: CommandOf<'join'>,
  context: Context,
): Outcome {
  if (byId(state.survivors, sheet.id)) return stale()
  const refusal = upheld(context, whyNotJoin(state))
  if (refusal) return refusal
  const survivor = newSurvivor(sheet, player, state.survivors)
  if (!fromGroup) survivor.brought = null
  state.survivors.push(survivor)
  placeInFight(state, sheet.id)
  remember(state, { type: 'join', who: sheet.id, ...(state.isAdjourned && { isEarly: true }) })
  const text = `${survivor.label} joins the journey`
  return done(text, { type: 'moment', when: momentOf(state), text })
}

/** Isolation lasts until the Infected player ends it. */
export function reunite(state: Journey, { who }: CommandOf<'reunite'>): Outcome {
  const survivor = survivorOf(state, who)
  if (!survivor.isolated) return stale()
  const deed = together(state).length ? 'is reunited with the group' : 'waits for the others'
  survivor.isolated = false
  placeInFight(state, who)
  return done(`${survivor.label} ${deed}`)
}

/** Someone who was elsewhere when a Fight began may catch up with it. */
export function enterFight(state: InFight, { who }: CommandOf<'enter-fight'>): Outcome {
  if (byId(state.fight.fighters, who)) return stale()
  placeInFight(state, who)
  return done(`${survivorOf(state, who).label} comes into the Fight`)
}

/** On the road the story may deal a hit: a fall, a bite, a bullet. */
export function takeHit(
  state: Journey,
  { who, by }: CommandOf<'take-hit'>,
  { rulings }: Context,
): Outcome {
  const survivor = survivorOf(state, who)
  const hurt = setHits(state, survivor, { hits: survivor.hits + 1, by: by || 'The road' }, rulings)
  return done(`${hurt} takes a hit${by && `: ${by}`}`)
}
