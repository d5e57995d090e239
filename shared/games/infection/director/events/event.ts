import type { StatName } from '../../data/rolls'

export type Kind =
  | 'quiet'
  | 'find'
  | 'hazard'
  | 'stranger'
  | 'choice'
  | 'fight'
  | 'return'
  | 'alone'
  | 'last-chance'
  | 'newcomer'

/** What a result does, besides the token that any failed NFA roll gives. */
export type Effect = 'find' | 'medicine' | 'weapon' | 'hit' | 'noise' | 'reunion' | 'left-behind'

export type Result = [text: string, effect?: Effect]

/** An event as it is written. In its text, `{who}` is the Survivor whom it picks out. */
export interface WrittenEvent {
  /** A save names an event by its title, so a changed title makes a new event. */
  title: string
  text: string
  /** The purpose follows "to": "force the shutter". */
  test?: [stat: StatName, purpose: string]
  /** A choice's two buttons. The loud way has the `good` result, and the slow way the `bad`. */
  ways?: [loud: string, slow: string]
  good?: Result
  bad?: Result
  /** How the recap tells it, after a good and a bad result. A Fight's follows "The Infected". */
  recap?: string | [good: string, bad: string]
}

export interface RoadEvent extends WrittenEvent {
  id: string
  kind: Kind
}
