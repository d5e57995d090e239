import { byId } from '../../../../core/by-id'
import { isEqual } from '../../../../core/is-equal'
import { total } from '../../../../core/total'
import { isPublicGoal } from '../../roster/sheet'
import { healthBoxes, type Rulings } from '../../rulings'
import { faceOf, type Face } from '../faces'
import { living, momentOf, stageOf } from '../lookups'
import type { Journey } from '../state'
import { toldText } from '../timeline'
import { causeOfDeath, someOfUs } from './phrases'

type Happened =
  | { type: 'fight'; tokens: number; ha: number; specials: string[] }
  | { type: 'special'; tokens: number; ha: number; specials: string[] }
  | { type: 'death'; who: Face; cause: string; kills: number }
  | { type: 'secret' | 'goal'; who: Face; text: string; isLasting: true }

/** What every moment shows around its news: where the group is, and who is left. */
export interface Setting {
  place: string
  when: string
  boxes: number
  remaining: string
  party: (Face & { hits: number })[]
}

export type JourneyMoment = Happened & { setting: Setting }

function arrivals(before: Journey, { fight }: Journey): Happened[] {
  if (!fight) return []
  const fresh = fight.specials.slice(before.fight?.specials.length ?? 0)
  const forces = { ha: fight.ha, specials: fresh.map(({ name }) => name) }
  if (!before.fight && fight.tokens) return [{ type: 'fight', tokens: fight.tokens, ...forces }]
  const tokens = total(fresh, (one) => one.tokens)
  return fresh.length ? [{ type: 'special', tokens, ...forces }] : []
}

const deaths = (before: Journey, after: Journey): Happened[] =>
  after.survivors.flatMap((one) => {
    if (!one.death || !byId(living(before), one.id)) return []
    const cause = causeOfDeath(one.death.by, after)
    return { type: 'death', who: faceOf(after, one), cause, kills: one.kills }
  })

function secrets(before: Journey, after: Journey): Happened[] {
  const { telling } = after
  const teller = byId(after.survivors, telling?.who)
  if (!telling || !teller || isEqual(telling, before.telling)) return []
  const text = toldText(after, telling) ?? ''
  return [{ type: 'secret', who: faceOf(after, teller), text, isLasting: true }]
}

const goals = (before: Journey, after: Journey): Happened[] =>
  after.survivors.flatMap((one) => {
    const known = byId(before.survivors, one.id)?.goals ?? one.goals
    return one.goals
      .filter((goal) => isPublicGoal(goal) && !byId(known, goal.id)?.isPublic)
      .map(({ text }): Happened => ({
        type: 'goal',
        who: faceOf(after, one),
        text,
        isLasting: true,
      }))
  })

function settingOf(before: Journey, after: Journey, rulings: Rulings): Setting {
  const party = living(after).map((one) => ({ ...faceOf(after, one), hits: one.hits }))
  const here = after.stages[after.stage - 1]?.name ?? after.from
  return {
    place: after.resting ? `At ${here}` : `On the way to ${stageOf(after).name}`,
    // A death may have ended the Fight that it happened in.
    when: momentOf(after.fight ? after : before),
    boxes: healthBoxes(rulings).length,
    remaining: `${someOfUs(party.length, after.survivors.length)} ${party.length ? 'still running' : 'left'}`,
    party,
  }
}

/** What an action brought about that takes over the table display. */
export const moments = (before: Journey, after: Journey, rulings: Rulings): JourneyMoment[] =>
  [arrivals, deaths, secrets, goals]
    .flatMap((find) => find(before, after))
    .map((one) => ({ ...one, setting: settingOf(before, after, rulings) }))
