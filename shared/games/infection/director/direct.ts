import { seeded } from '../../../core/dice'
import { done, impossible, stale, type Done, type Outcome } from '../../../core/outcome'
import type { Command, CommandOf, Context } from '../match/commands'
import { nameOf } from '../match/lookups'
import { testOutcome } from '../match/rules/road/nfa-tests'
import { isInFight, type Journey } from '../match/state'
import { assignChanged } from '../roster/assign-changed'
import type { Rulings } from '../rulings'
import { eventOf } from './events/deck'
import { fightMove } from './fight-moves'
import type { Move } from './move'
import { deathsIn } from './pace'
import { roadMoves } from './road-moves'
import { rememberScene, sceneNews } from './scene-record'
import { EVENTS_A_STAGE, isDirected, newDirector } from './state'

/** What Safehouse proposes now. There is nothing while it waits for the Survivors. */
export function movesOf(state: Journey, rulings: Rulings): Move[] {
  if (!isDirected(state) || state.ending || state.isAdjourned) return []
  return isInFight(state) ? [fightMove(state, rulings) ?? []].flat() : roadMoves(state, rulings)
}

/** Makes a proposed move. Its commands go through `play` as a player's do, and overrule nothing. */
export function direct(
  state: Journey,
  { move: name, number, seed, by }: CommandOf<'direct'>,
  { rulings }: Context,
  play: (state: Journey, command: Command, context: Context) => Outcome,
): Outcome {
  const move = movesOf(state, rulings).find((one) => one.name === name)
  if (!move || !isDirected(state) || number !== state.director.moves) return stale()
  const { director } = state
  const awaited = (move.doomed ?? []).filter((id) => !director.ready.includes(id))
  if (by && awaited.length) {
    if (!awaited.includes(by)) return impossible('That is for those whom it would kill to say.')
    director.ready.push(by)
    if (awaited.length > 1) return done(`${nameOf(state, by)} waits for the blow`)
  }
  const { commands, memory = {} } = move.plan(seeded(seed))
  const played: Done[] = []
  for (const command of commands) {
    const outcome = play(state, command, { rulings, override: false })
    if (!outcome.ok) return outcome
    // That a stage has been drawn is no news: the line after it names the place.
    if (command.type !== 'save-stage') played.push(outcome)
  }
  assignChanged(director, { ...memory, moves: number + 1 })
  // The last test can no longer be averted or re-rolled, unless it has brought on a Fight.
  if (memory.scene && testOutcome(state) !== 'fight') state.test = null
  if (memory.scene) rememberScene(state, memory.scene)
  const text = played.map((one) => one.text).join('. ') || (memory.drawn && sceneNews(state))
  return done(text || move.label, ...played.flatMap(({ events }) => events))
}

/** The group may hand the Infected over, either way, at any time. */
export function setDirector(state: Journey, { isOn }: CommandOf<'set-director'>): Outcome {
  if (isOn === !!state.director?.isOn) return stale()
  state.director ??= { ...newDirector([]), mourned: deathsIn(state) }
  assignChanged(state.director, { isOn, scene: null })
  return done(`${isOn ? 'Safehouse' : 'A player'} now runs the Infected`)
}

/** Keeps the director's memory in step with any command, whoever gave it. */
export function followPlay(state: Journey, { type }: Command, poolBefore: number): void {
  const { director, test } = state
  if (!director) return
  if (director.ready.length) director.ready = []
  if (type === 'start-fight') assignChanged(director, { scene: null, noise: 0, reserve: 0 })
  if (type === 'arrive') director.scene = null
  if (type === 'set-out') {
    const mourned = deathsIn(state)
    assignChanged(director, { scene: null, ahead: EVENTS_A_STAGE, hasPeaked: false, mourned })
  }
  if (state.fight || !['noise', 'test', 'avert', 'reroll'].includes(type)) return
  director.noise = Math.max(0, director.noise + state.pool - poolBefore)
  const { scene } = director
  if (!scene || scene.isSettled || !test?.purpose) return
  if (test.purpose !== eventOf(scene.id)?.test?.[1]) return
  const outcome = testOutcome(state)
  scene.result = outcome === 'passed' || outcome === 'averted' ? 'good' : 'bad'
  rememberScene(state, scene)
}
