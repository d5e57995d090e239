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
import { findName, itemOf, takeOut } from '../../roster/items'
import type { Rulings } from '../../rulings'
import type { CommandOf, Context } from '../commands'
import { survivorOf } from '../lookups'
import { isInFight, type Journey, type Survivor } from '../state'
import { stepOf, whyIdle } from './fight/steps'
import { giveItem, pickUp, swallowPainkillers } from './kit'

export const whyNotHandleKit = (state: Journey): Objection =>
  state.fight && refuse('NFA', 'In a Fight that takes an NFA success, at that Survivor’s go.')

const withSubject = ({ label }: Survivor, outcome: Outcome): Outcome =>
  outcome.ok ? done(`${label} ${outcome.text}`) : outcome

/** Outside a Fight, a Survivor finds whatever the story gives them. */
export function find(state: Journey, { who, found }: CommandOf<'find'>, context: Context): Outcome {
  const refusal = upheld(context, whyNotHandleKit(state))
  if (refusal) return refusal
  const finder = survivorOf(state, who)
  return withSubject(finder, pickUp(state, finder, found))
}

/** Outside a Fight, kit changes hands freely. */
export function handOver(
  state: Journey,
  { who, to, itemId }: CommandOf<'hand-over'>,
  context: Context,
): Outcome {
  const refusal = upheld(context, whyNotHandleKit(state))
  if (refusal) return refusal
  const giver = survivorOf(state, who)
  return withSubject(giver, giveItem(giver, survivorOf(state, to), itemId))
}

/** Outside a Fight, anyone may take what the dead carried. */
export function takeKit(
  state: Journey,
  { who, from, itemId }: CommandOf<'take-kit'>,
  context: Context,
): Outcome {
  const fallen = byId(state.survivors, from)
  if (!fallen?.death) return impossible('Kit is taken only from the dead. The living hand it over.')
  const item = itemOf(fallen, itemId)
  if (!item) return stale()
  const refusal = upheld(context, whyNotHandleKit(state))
  if (refusal) return refusal
  const taker = survivorOf(state, who)
  const text = `${taker.label} takes ${findName(item)} from ${fallen.label}`
  const given = giveItem(fallen, taker, itemId)
  return given.ok ? done(text) : given
}

/** Anything can be used up or left behind, at any time. */
export function drop(state: Journey, { who, itemId }: CommandOf<'drop'>): Outcome {
  const survivor = survivorOf(state, who)
  const item = itemOf(survivor, itemId)
  if (!item) return stale()
  const text = `${survivor.label} no longer has ${findName(item)}`
  takeOut(survivor, item)
  return done(text)
}

function whyNotTakeThemNow(state: Journey, who: string, rulings: Rulings): Objection {
  if (!isInFight(state)) return null
  const step = stepOf(state, rulings)
  const isOwnGo = 'go' in step && step.go.id === who
  // Play does not stop at a failed go for one who is only Bruised, so they may catch up afterwards.
  const own = byId(state.fight.goes, who)
  const hasFailed = !!own?.taken && whyIdle(state, own) === 'fails'
  return isOwnGo || hasFailed
    ? null
    : refuse('Painkillers', 'In a Fight they are taken during your own go.')
}

export function whyNotTakePainkillers(state: Journey, who: string, context: Context): Objection {
  const { label, hits, painkillers } = survivorOf(state, who)
  return upheld(
    context,
    whyNotTakeThemNow(state, who, context.rulings),
    !painkillers && stale(),
    !hits && refuse('Painkillers', `${label} has no box to untick. Keep them for later.`),
  )
}

export function takePainkillers(
  state: Journey,
  { who }: CommandOf<'painkillers'>,
  context: Context,
): Outcome {
  const refusal = whyNotTakePainkillers(state, who, context)
  if (refusal) return refusal
  const survivor = survivorOf(state, who)
  const effect = swallowPainkillers(state, survivor, context.rulings)
  return done(`${survivor.label} takes Painkillers, and ${effect}`)
}
