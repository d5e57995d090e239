import { byId } from '../../../core/by-id'
import type { Random } from '../../../core/dice'
import { hereTonight, together } from '../match/lookups'
import { isOneFromDeath } from '../match/rules/health'
import { whyNotCarryOn } from '../match/rules/road/nfa-tests'
import type { Survivor } from '../match/state'
import { findName } from '../roster/items'
import type { Rulings } from '../rulings'
import { drawEvent, eventOf, type Odds } from './events/deck'
import type { Effect } from './events/event'
import type { Directed, Move, Plan } from './move'
import type { Director, Scene } from './state'
import { drawFind } from './supplies'

/** Draws an event for one Survivor, or for nobody in particular. */
export function openScene(
  { director }: Directed,
  odds: Odds,
  who: string | null,
  random: Random,
): Pick<Director, 'scene' | 'drawn'> {
  const { event, drawn } = drawEvent(odds, director.drawn, random)
  return { drawn, scene: { id: event.id, who, result: null, isSettled: false } }
}

/** The event that is still to be settled. It lapses if the one whom it picked out is gone. */
function openEvent(state: Directed) {
  const { scene } = state.director
  const event = eventOf(scene?.id)
  const survivor = byId(hereTonight(state), scene?.who)
  return scene && event && survivor && !scene.isSettled ? { scene, event, survivor } : null
}

/** The test that the event on the table is waiting for. */
export function askedTest(state: Directed) {
  const open = state.fight || whyNotCarryOn(state) ? null : openEvent(state)
  if (!open?.event.test || open.scene.result) return null
  const [stat, purpose] = open.event.test
  return { ...open, stat, purpose }
}

/** An event never kills, and does not bring back someone who is back already. */
export function effectOn(survivor: Survivor, effect: Effect | undefined, rulings: Rulings) {
  if (effect === 'hit' && isOneFromDeath(survivor, rulings)) return undefined
  return (effect === 'reunion' || effect === 'left-behind') && !survivor.isolated
    ? undefined
    : effect
}

function effectMove(state: Directed, scene: Scene, survivor: Survivor, effect: Effect): Move {
  const { id: who, label } = survivor
  const settled = { ...scene, isSettled: true }
  const move = (text: string, { commands, memory }: Plan): Move => ({
    name: 'settle',
    label: text,
    plan: () => ({ commands, memory: { scene: settled, ...memory } }),
  })
  switch (effect) {
    case 'hit': {
      const by = eventOf(scene.id)?.title ?? ''
      return move(`${label} takes the hit`, { commands: [{ type: 'take-hit', who, by }] })
    }
    case 'noise':
      return move('The Infected take a token', { commands: [{ type: 'noise' }] })
    case 'reunion': {
      const deed = together(state).length ? 'rejoins the group' : 'waits for the others'
      return move(`${label} ${deed}`, { commands: [{ type: 'reunite', who }] })
    }
    case 'left-behind': {
      const left = [...state.director.left, who]
      return move(`Go without ${label}`, { commands: [], memory: { left } })
    }
    default:
      return {
        name: 'settle',
        label: 'See what you have found',
        plan(random) {
          const need = drawFind(state, together(state), effect, random)
          if (!need) return { commands: [], memory: { scene: settled } }
          const found = { who: need.who, name: findName(need.found) }
          return {
            commands: [{ type: 'find', who: need.who, found: need.found }],
            memory: { scene: { ...settled, found } },
          }
        },
      }
  }
}

function choiceMoves({ director }: Directed, scene: Scene, [loud, slow]: [string, string]): Move[] {
  const chosen = (result: Scene['result']) => ({ ...scene, result, isSettled: true })
  return [
    {
      name: 'loud',
      label: loud,
      line: `${loud}, and the Infected get a token. ${slow}, and the road is longer, and no safer.`,
      plan: () => ({ commands: [{ type: 'noise' }], memory: { scene: chosen('good') } }),
    },
    {
      name: 'slow',
      label: slow,
      plan: () => ({ commands: [], memory: { scene: chosen('bad'), ahead: director.ahead + 1 } }),
    },
  ]
}

/** The moves that finish the event on the table. There are none if it has nothing more to do. */
export function sceneMoves(state: Directed, rulings: Rulings): Move[] {
  const open = openEvent(state)
  if (!open) return []
  const { scene, event, survivor } = open
  if (event.ways) return choiceMoves(state, scene, event.ways)
  const effect = scene.result && effectOn(survivor, event[scene.result]?.[1], rulings)
  return effect ? [effectMove(state, scene, survivor, effect)] : []
}
