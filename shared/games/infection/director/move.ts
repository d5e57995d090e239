import { rollDie, type Random } from '../../../core/dice'
import type { Command } from '../match/commands'
import type { Journey } from '../match/state'
import type { Director } from './state'

export type Directed = Journey & { director: Director }

/** What a move comes to: an Infected player's own commands, and what the director remembers of them. */
export interface Plan {
  commands: Command[]
  memory?: Partial<Director>
}

/** A proposal. All but its plan is the same whatever the dice, and holds nothing private. */
export interface Move {
  name: string
  label: string
  /** What is happening, where the usual prompt would not say. */
  line?: string
  /** The Survivors who would die of it. From a phone, it needs the word of each. */
  doomed?: string[]
  plan(random: Random): Plan
}

export const idFrom = (random: Random): string =>
  [0, 1].map(() => rollDie(2 ** 30, random).toString(36)).join('')
