import { z } from 'zod'
import { count, Id, Label, Name, Notes } from '../../../core/fields'
import { plural } from '../../../core/words'
import { Range } from './weapons'

const HOUSE_HA = 5
export const VEHICLE_SOAKS = 2
export const MAX_STAGES = 50
export const Stat = count(10)

export const Special = z.strictObject({
  id: Id,
  name: Name,
  tokens: z.int().min(1).max(99),
  attack: z.enum(['hit', 'incapacitate', 'summon']),
  notes: Notes,
})
export type Special = z.infer<typeof Special>

export const SPECIALS = {
  lineman: {
    id: 'sample-lineman',
    name: 'Lineman',
    tokens: 1,
    attack: 'incapacitate',
    notes: 'Still in its harness, trailing loops of cable.',
  },
  doorman: {
    id: 'sample-doorman',
    name: 'Doorman',
    tokens: 3,
    attack: 'hit',
    notes: 'Huge, slow to fall, and always in the only way out.',
  },
  courier: {
    id: 'sample-courier',
    name: 'Courier',
    tokens: 1,
    attack: 'hit',
    notes: 'Helmeted and far too quick. You hear its shoes click.',
  },
  chorister: {
    id: 'sample-chorister',
    name: 'Chorister',
    tokens: 1,
    attack: 'summon',
    notes: 'Hangs back in a torn surplice and holds one note. Others answer.',
  },
  lifeguard: {
    id: 'sample-lifeguard',
    name: 'Lifeguard',
    tokens: 2,
    attack: 'incapacitate',
    notes: 'Takes you under the arms from behind, and tows you away from the others.',
  },
  twins: {
    id: 'sample-twins',
    name: 'Chain Gang',
    tokens: 2,
    attack: 'hit',
    notes: 'Two of them, still cuffed together. When one falls, the other drags it along.',
  },
  constable: {
    id: 'sample-constable',
    name: 'Constable',
    tokens: 4,
    attack: 'hit',
    notes: 'In full riot gear, its visor fogged from inside. Its radio still chatters.',
  },
  caretaker: {
    id: 'sample-caretaker',
    name: 'Caretaker',
    tokens: 2,
    attack: 'summon',
    notes: 'Remembers nothing but its rounds, and opens every door that it passes.',
  },
  sleeper: {
    id: 'sample-sleeper',
    name: 'Sleeper',
    tokens: 1,
    attack: 'incapacitate',
    notes: 'Lies among the dead until an ankle comes within reach.',
  },
} satisfies Record<string, Special>

const ATTACKS: Record<Special['attack'], string> = {
  hit: 'hits its target',
  incapacitate: 'Incapacitates its target',
  summon: 'adds a token to the Horde',
}

export const describeSpecial = ({ tokens, attack }: Pick<Special, 'tokens' | 'attack'>): string =>
  `${plural(tokens, 'token')} · ${ATTACKS[attack]}`

export const Equipment = z.strictObject({
  id: Id,
  name: Name,
  kind: z.enum(['weapon', 'funnel', 'obstacle', 'vehicle', 'story']),
  range: Range,
})
export type Equipment = z.infer<typeof Equipment>

export const EQUIPMENT_KINDS: Record<Equipment['kind'], { name: string; effect: string }> = {
  weapon: { name: 'Fixed weapon', effect: '2d10 kills, one token' },
  funnel: { name: 'Funnel', effect: '+1 FA on everyone’s next go' },
  obstacle: { name: 'Obstacle', effect: '−1 HA for this Fight' },
  vehicle: { name: 'Armoured vehicle', effect: 'soaks 2 hits' },
  story: { name: 'Prop', effect: 'does what the story needs' },
}

export const Stage = z.strictObject({
  id: Id,
  /** Where the stage leads: a Safe House or, for the last, the Rescue point. */
  name: Name,
  notes: Notes,
  ha: Stat,
  specials: z.array(Special).max(20),
  equipment: z.array(Equipment).max(20),
})
export type Stage = z.infer<typeof Stage>

/** A journey's plan: where it starts, and each stage from there. */
export const Route = z.strictObject({
  title: Label,
  from: Name,
  stages: z.array(Stage).min(1).max(MAX_STAGES),
})
export type Route = z.infer<typeof Route>

export const blankStage = (id: string, name: string): Stage => ({
  id,
  name,
  notes: '',
  ha: HOUSE_HA,
  specials: [],
  equipment: [],
})

/** A copy to play, so that no two journeys, and no two Fights, share an id. */
export function withNewIds({ title, from, stages }: Route, newId: () => string): Route {
  const renew = <T extends { id: string }>(one: T): T => ({ ...one, id: newId() })
  const copies = stages.map((stage) => ({
    ...renew(stage),
    specials: stage.specials.map(renew),
    equipment: stage.equipment.map(renew),
  }))
  return { title, from, stages: copies }
}
