import { byId } from '../../../core/by-id'
import { recapLine } from '../director/events/deck'
import { isPublicGoal } from '../roster/sheet'
import type { Journey, RecapItem, Survivor } from './state'

/** Something public that happened on a journey, and that still stands after every correction. */
export type Happening =
  /** `opening` follows "The Infected". It is empty unless Safehouse began the Fight. */
  | { type: 'fight'; foes: string[]; kills: number; opening: string }
  | { type: 'death' | 'join'; who: Survivor }
  /** A Goal has its text only if it was made public. */
  | { type: 'goal'; who: Survivor; text: string }
  | { type: 'find'; who: Survivor; name: string }
  | { type: 'secret'; who: Survivor; text: string }
  | { type: 'reach'; name: string; isRescue: boolean }
  | { type: 'jot' | 'event'; text: string }

/** A secret's text, but only while it counts as told. */
export function toldText(
  state: Journey,
  { who, secretId }: { who: string; secretId: string },
): string | null {
  const secret = byId(byId(state.survivors, who)?.secrets ?? [], secretId)
  return secret?.told ? secret.text : null
}

/** How many places the group has come to, not counting the one that it set out from. */
export const placesReached = ({ stage, ending }: Journey): number =>
  stage + Number(ending === 'rescued')

/** The stage or Fight that someone died in, from 0. Saves have it only in `momentOf`'s label. */
function diedIn(state: Journey, who: string, part: 'Stage' | 'Fight'): number {
  const number = byId(state.survivors, who)?.death?.when.match(`${part} (\\d+)`)?.[1]
  return Number(number ?? 0) - 1
}

/** Each evening's items, with one for each death that stands and none for any other. */
function itemsByEvening(state: Journey): RecapItem[][] {
  const lastDeaths = new Map(
    state.evenings.flat().flatMap((item) => (item.type === 'death' ? [[item.who, item]] : [])),
  )
  const dead = state.survivors.filter(({ death }) => death)
  const stands = (item: RecapItem) =>
    item.type !== 'death' || (lastDeaths.get(item.who) === item && byId(dead, item.who))
  const isEarly = (item: RecapItem) => item.type === 'join' && item.isEarly
  const unrecorded = dead
    .filter(({ id }) => !lastDeaths.has(id))
    .map(({ id }): RecapItem => ({ type: 'death', who: id }))
  return state.evenings.map((own, index, all) => [
    ...(all[index - 1] ?? []).filter(isEarly),
    ...own.filter((item) => !isEarly(item) && stands(item)),
    ...(index === all.length - 1 ? unrecorded : []),
  ])
}

/** A Fight is recorded when it ends, but is told before the deaths and secrets that it brought. */
function withFightsFirst(state: Journey, items: RecapItem[]): RecapItem[] {
  const fights = items.flatMap((item, at) => (item.type === 'fight' ? { item, at } : []))
  const placed = items.map((item, at) => {
    const number = item.type === 'death' ? diedIn(state, item.who, 'Fight') : -1
    const fight = fights.find((one) =>
      item.type === 'secret' ? one.at >= at : one.item === item || one.item.index === number,
    )
    return { item, fight, at: Math.min(at, fight?.at ?? at) }
  })
  const inOrder = placed
    .sort((a, b) => a.at - b.at)
    .flatMap(({ item, fight }) => (fight ? [fight.item, item] : [item]))
  return [...new Set(inOrder)]
}

function happeningOf(state: Journey, item: RecapItem): Happening | null {
  if (item.type === 'reach') return null
  if (item.type === 'fight') {
    const fight = state.fights[item.index]
    const opening = recapLine(item.opening, null)
    return fight ? { type: 'fight', foes: item.foes, kills: fight.kills, opening } : null
  }
  if (item.type === 'event') {
    const name = byId(state.survivors, item.who)?.label ?? 'Somebody'
    const text = recapLine(item.id, item.result).replaceAll('{who}', () => name)
    return text ? { type: 'event', text } : null
  }
  if (item.type === 'jot') {
    const jot = byId(state.jots, item.id)
    return jot?.forRecap ? { type: 'jot', text: jot.text } : null
  }
  const who = byId(state.survivors, item.who)
  if (!who) return null
  if (item.type === 'find') return { type: 'find', who, name: item.name }
  if (item.type === 'goal') {
    const goal = byId(who.goals, item.goalId)
    return { type: 'goal', who, text: goal && isPublicGoal(goal) ? goal.text : '' }
  }
  if (item.type !== 'secret') return { type: item.type, who }
  const text = toldText(state, item)
  return text === null ? null : { type: 'secret', who, text }
}

/**
 * What happened on each evening, in order. Arrivals are worked out from how far the group has come,
 * because format version 1 recorded none and a correction may add or remove one.
 */
export function timelineOf(state: Journey): Happening[][] {
  const { stages } = state
  const evenings = itemsByEvening(state)
  const reached = placesReached(state)
  const arrivalsIn = (items: RecapItem[]) => items.filter(({ type }) => type === 'reach').length
  let arrivalsToCome = arrivalsIn(evenings.flat())
  let stage = 0

  function travelTo(next: number): Happening[] {
    const passed = stages.slice(stage, Math.max(stage, Math.min(next, reached)))
    stage += passed.length
    return passed.map((one) => ({ type: 'reach', name: one.name, isRescue: one === stages.at(-1) }))
  }
  function stageAt(item: RecapItem): number {
    if (item.type === 'reach') return stage + 1
    if (item.type === 'death') return diedIn(state, item.who, 'Stage')
    return (item.type === 'fight' && state.fights[item.index]?.stage) || 0
  }

  return evenings.map((items) => {
    const told = withFightsFirst(state, items).flatMap((item) => [
      // The rescue waits for the evening's end, so that nothing is told after it.
      ...travelTo(Math.min(stageAt(item), stages.length - 1)),
      ...[happeningOf(state, item) ?? []].flat(),
    ])
    arrivalsToCome -= arrivalsIn(items)
    return [...told, ...travelTo(reached - arrivalsToCome)]
  })
}
