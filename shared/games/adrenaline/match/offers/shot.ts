import { z } from 'zod'
import { Id } from '../../../../core/fields'
import { Seat } from '../../data/board'
import { describeHit, type Effect } from '../../data/effect'
import { HeldId } from '../commands'
import { activeSeat, boardOf, effectsOf, gearOf, powerupCount, seatsOf, weaponOf } from '../lookups'
import {
  aimedGroups,
  basicTargets,
  fits,
  impactsOf,
  whyNotAim,
  type AimedGroup,
} from '../rules/aiming'
import { forecast } from '../rules/damage'
import { costOf, objectionsToShot, whyNotAfford } from '../rules/shot'
import type { Arena } from '../state'
import { checked } from './checked'
import { targetsFor } from './hit'

/** A shot being tapped in. The tap `next` ends a group that could have taken more targets. */
export const Aiming = z.object({
  weapon: HeldId,
  effects: z.array(Id),
  taps: z.array(z.union([Seat, z.literal('next')])),
  powerupsFirst: z.boolean(),
})
export type Aiming = z.infer<typeof Aiming>

export const startAiming = (weapon: HeldId): Aiming => ({
  weapon,
  effects: ['basic'],
  taps: [],
  powerupsFirst: false,
})

/** An optional effect is switched on or off. Any other replaces them all, and the aim starts again. */
export function withEffect(all: Effect[], aiming: Aiming, { id, kind, after }: Effect): Aiming {
  if (kind !== 'optional') return { ...aiming, effects: [id], taps: [] }
  const kept = all.filter((one) => one.kind === 'optional' && aiming.effects.includes(one.id))
  const others = aiming.effects.includes(id)
    ? kept.filter((one) => one.id !== id && one.after !== id).map((one) => one.id)
    : [...kept.map((one) => one.id), id, ...(after ? [after] : [])]
  return { ...aiming, effects: [...new Set(['basic', ...others])] }
}

/** The seats that a group could take as one more target. */
const candidatesFor = (state: Arena, group: AimedGroup, earlier: AimedGroup[]): number[] =>
  targetsFor(state, activeSeat(state)).filter((seat) =>
    fits({ ...group, targets: [...group.targets, seat] }, earlier),
  )

/**
 * Turns the taps into targets. Each group in turn takes taps until it is full or meets `next`.
 * `open` is the group at which the taps ran out, or null if every group is aimed.
 */
function assignTaps(state: Arena, { weapon, effects, taps }: Aiming) {
  const unaimed = Object.fromEntries(effects.map((id) => [id, []]))
  const groups = aimedGroups(effectsOf(state, activeSeat(state), weapon), unaimed)
  const waiting = [...taps]
  for (const [index, aimed] of groups.entries()) {
    const earlier = groups.slice(0, index)
    const basic = basicTargets(earlier)
    const { among, least } = aimed.group
    // Where the rule leaves no choice but the basic target, it is filled in without a tap.
    if (among === 'with-basic' || (among === 'basic' && basic.length === 1)) aimed.targets = basic
    let candidates = candidatesFor(state, aimed, earlier)
    while (candidates.length) {
      const tap = waiting.shift()
      if (tap === 'next') break
      if (tap === undefined) {
        const isSkippable = index < groups.length - 1 && aimed.targets.length >= least
        return { groups, open: { group: aimed.group, candidates, isSkippable } }
      }
      if (candidates.includes(tap)) aimed.targets = [...aimed.targets, tap]
      candidates = candidatesFor(state, aimed, earlier)
    }
  }
  return { groups, open: null }
}

/** What these groups would do to one board, with its words: "2 damage: killshot". */
function impactOn(state: Arena, groups: AimedGroup[], seat: number) {
  const impact = impactsOf(groups).find((one) => one.seat === seat)
  if (!impact) return null
  const result = forecast(boardOf(state, seat), activeSeat(state), impact.damage)
  const hit = describeHit({ damage: result.tokens, marks: impact.marks }) || 'no effect'
  return { ...impact, ...result, text: result.effect ? `${hit}: ${result.effect}` : hit }
}

/** The offer to fire the shot as it is aimed so far, with all that can still be chosen. */
export function shotOffers(state: Arena, aiming: Aiming) {
  const { weapon, powerupsFirst } = aiming
  const attacker = activeSeat(state)
  const all = effectsOf(state, attacker, weapon)
  const chosen = all.filter(({ id }) => aiming.effects.includes(id))
  const { groups, open } = assignTaps(state, aiming)
  const targetsOf = (id: string) =>
    groups.filter(({ effect }) => effect.id === id).map(({ targets }) => targets)
  const effects = Object.fromEntries(aiming.effects.map((id) => [id, targetsOf(id)]))
  const command = { type: 'shot', weapon, effects, powerupsFirst } as const

  function target(seat: number) {
    const isCandidate = !!open?.candidates.includes(seat)
    const picked = impactOn(state, groups, seat)
    const taps = isCandidate ? [...aiming.taps, seat] : aiming.taps.filter((tap) => tap !== seat)
    const ifTapped = isCandidate ? assignTaps(state, { ...aiming, taps }) : null
    return {
      seat,
      isCandidate,
      isPicked: !!picked,
      /** What the board takes if it is picked, or would take if it were. */
      impact: picked ?? (ifTapped && impactOn(state, ifTapped.groups, seat)),
      /** The aim after a tap on this board. If that leaves nothing to aim, the tap fires. */
      next: { ...aiming, taps },
      fires: !!ifTapped && !ifTapped.open,
    }
  }

  const hasPowerups = state.tracksGear && powerupCount(gearOf(state, attacker)) > 0
  return {
    ...checked(
      state,
      `Fire ${weaponOf(state, attacker, weapon).name}`,
      command,
      ...objectionsToShot(state, command),
    ),
    effects: all.map((effect) => ({
      effect,
      isChosen: chosen.includes(effect),
      next: withEffect(all, aiming, effect),
    })),
    boards: seatsOf(state).map(target),
    open,
    prompt: open
      ? `Tap ${open.group.who}: ${describeHit(open.group) || 'poison'}.`
      : 'Ready to fire.',
    isAimed: !whyNotAim(all, effects),
    shortfall: whyNotAfford(state, weapon, chosen),
    asksHowToPay: hasPowerups && costOf(chosen).extra.length > 0,
  }
}
export type ShotOffers = ReturnType<typeof shotOffers>
