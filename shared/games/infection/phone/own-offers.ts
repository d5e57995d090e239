import { byId } from '../../../core/by-id'
import { isAllowed, offer, type Offer } from '../../../core/offer'
import { StatName } from '../data/rolls'
import { askedRoll, helpingRolls, type RoadRoll } from '../director/offers'
import { isDirected } from '../director/state'
import type { Command } from '../match/commands'
import { nameOf, standing } from '../match/lookups'
import { rerollOffers } from '../match/offers/dice'
import type { fightOffers } from '../match/offers/fight'
import { goalOffers } from '../match/offers/goals'
import { kitOffers, painkillersOffer, remainsOffers } from '../match/offers/kit'
import { revelationOffer, shieldOffers } from '../match/offers/revelation'
import { testOffers } from '../match/offers/road'
import { declareOffer } from '../match/offers/roll'
import { isInFight, type InFight, type Journey } from '../match/state'
import type { Rulings } from '../rulings'
import { rangeSetters } from './permits'

// A phone can overrule nothing, so it is sent only the offers that nothing stands against.

export type Step = ReturnType<typeof fightOffers> | null

/** Setting the range, or claiming a roll-off. With Safehouse, its proposal rolls off. */
function choicesOf(
  state: InFight,
  step: Step,
  who: string,
): (Offer<Command> & { hint?: string })[] {
  if (step?.type === 'range') return rangeSetters(state).includes(who) ? step.offers : []
  if (step?.type !== 'roll-off' || isDirected(state)) return []
  return step.offers.flatMap((one) =>
    one.command.id === who ? { ...one, label: 'I won the roll-off' } : [],
  )
}

/** The companions for whom this Survivor could take a hit. */
const stepInOffers = (state: InFight, who: string, doomed: string[], rulings: Rulings) =>
  standing(state).flatMap(({ id: to }) => {
    const shield = byId(shieldOffers(state, to, rulings), who)
    if (!shield || !isAllowed(shield) || state.fight.stepsIn) return []
    return {
      ...offer<Command>(`Take the hit for ${nameOf(state, to)}`, { type: 'step-in', who, to }),
      hint: `It costs a Revelation slot. ${shield.warning}`,
      isUrgent: doomed.includes(to),
    }
  })

/** A companion's offer to take a hit for this Survivor. It is refused unless a telling is filled in. */
function offeredShield(state: InFight, to: string, rulings: Rulings) {
  const { stepsIn } = state.fight
  const shield = stepsIn?.to === to && byId(shieldOffers(state, to, rulings), stepsIn.who)
  return shield ? { command: shield.command, giver: nameOf(state, shield.id) } : null
}

/** What a Survivor may do in the Fight that they are in. */
export function inFightOffers(state: Journey, step: Step, who: string, rulings: Rulings) {
  if (!step || !isInFight(state) || !byId(standing(state), who)) return null
  const roller = 'rollers' in step && byId(step.rollers, who)
  const roll = roller && declareOffer(state, step.round, roller, rulings)
  const doomed = step.type === 'infected' ? step.doomed : []
  const telling = revelationOffer(state, who)
  const shield = offeredShield(state, who, rulings)
  return {
    roll: roll && isAllowed(roll) ? roll : null,
    go: step.type === 'survivor' && step.who === who && !step.answer ? step : null,
    choices: choicesOf(state, step, who),
    isDoomed: doomed.includes(who),
    telling: shield || isAllowed(telling) ? telling : null,
    shield,
    stepIns: stepInOffers(state, who, doomed, rulings),
  }
}

/** What a Survivor may do at almost any time. */
export function anyTimeOffers(state: Journey, who: string, rulings: Rulings) {
  const isOwn = (one: Offer<{ who: string | null }>) => one.command.who === who && isAllowed(one)
  const asked = askedRoll(state)
  // Safehouse asks for its own tests. An Infected player asks aloud.
  const tests = (isDirected(state) ? [] : StatName.options).flatMap((stat) =>
    testOffers(state, stat, null).map((one): RoadRoll => ({
      ...one,
      label: `Roll an ${stat.toUpperCase()} test`,
    })),
  )
  const kit = kitOffers(state, who, rulings)
  const kitUses: Offer<Command & { who: string }>[] = [
    painkillersOffer(state, who, rulings),
    ...state.survivors.flatMap(({ id }) => remainsOffers(state, id)),
    ...(kit?.gifts ?? []).map((one) => ({ ...one, label: `Give ${one.label}` })),
    ...(kit?.losses ?? []).map((one) => ({ ...one, label: `Use up or drop ${one.label}` })),
  ]
  return {
    asked: asked && isOwn(asked) ? asked : null,
    helping: helpingRolls(state, rulings).filter(isOwn),
    tests: tests.filter(isOwn),
    kit: kitUses.filter(isOwn),
    goals: goalOffers(state, who),
    rerolls: rerollOffers(state).flatMap(({ owner, purpose, value, sides, offers }) =>
      offers.filter(isOwn).map((one) => ({
        ...one,
        label: `Re-roll ${owner}’s ${value} (${purpose})`,
        sides,
      })),
    ),
  }
}
