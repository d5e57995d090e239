import { z } from 'zod'
import { count, Id, Name } from '../../../core/fields'

/** How many events a stage has before its main Fight, unless the group is delayed. */
export const EVENTS_A_STAGE = 3

/** The event on the table. */
export const Scene = z.strictObject({
  id: Id,
  who: Id.nullable(),
  /** Null until its test is rolled or its choice is made. */
  result: z.enum(['good', 'bad']).nullable(),
  /** The result has had its effect. Until then, a companion or a re-roll can still change it. */
  isSettled: z.boolean(),
  found: z.strictObject({ who: Id, name: Name }).exactOptional(),
})
export type Scene = z.infer<typeof Scene>

/** What Safehouse remembers when it runs the Infected. None of it is private. */
export const Director = z.strictObject({
  isOn: z.boolean(),
  /** How many moves it has made, so that two taps on one proposal count once. */
  moves: count(999_999),
  /** The events that have come up, on this journey and those before it. */
  drawn: z.array(Id).max(1000),
  scene: Scene.nullable(),
  /** The events before this stage's main Fight. It is −1 once a weak group has had one extra. */
  ahead: z.int().min(-1).max(999),
  hasPeaked: z.boolean(),
  /** The tokens that noise and failures have given since the last Fight, which all come to the next. */
  noise: count(),
  /** The tokens that are kept back to reinforce this Fight. */
  reserve: count(),
  /** How many had died when this stage began. */
  mourned: count(200),
  /** The isolated who missed their last chance of rescue. */
  left: z.array(Id).max(200),
  /** Those about to die who have said from their phones that the blow may land. */
  ready: z.array(Id).max(200),
})
export type Director = z.infer<typeof Director>

export const newDirector = (drawn: string[]): Director => ({
  isOn: true,
  moves: 0,
  drawn: [...drawn],
  scene: null,
  ahead: EVENTS_A_STAGE,
  hasPeaked: false,
  noise: 0,
  reserve: 0,
  mourned: 0,
  left: [],
  ready: [],
})

/** Whether Safehouse is running a journey's Infected. */
export const isDirected = <State extends { director?: Director }>(
  state: State,
): state is State & { director: Director } => !!state.director?.isOn
