import { z } from 'zod'
import { count, Label, Name } from '../../../core/fields'
import { listed, plural } from '../../../core/words'
import { Cube, describeCubes } from './weapons'

/** As a number of targets: every opponent, in a match of six. */
export const ALL = 5

/**
 * Who an effect may be aimed at, given the shot's earlier targets. `new`: none of them. `basic`: one
 * of the basic effect's. `with-basic`: the basic target and any others. `turret`: a basic target that
 * no other effect has picked, a new one, or one of each.
 */
export type Among = 'any' | 'new' | 'basic' | 'with-basic' | 'turret'

/** Targets that all take the same hit. Safehouse does not know where figures stand, so `who` is words. */
export interface Group {
  who: string
  least: 0 | 1
  most: number
  among: Among
  damage: number
  marks: number
}

export interface Effect {
  id: string
  name: string
  /** An optional effect adds to the basic one, and an alternate replaces it. */
  kind: 'basic' | 'optional' | 'alternate'
  /** The id of an optional effect that must be fired with this one. */
  after?: string
  extra: Cube[]
  costsRush?: boolean
  /** Its targets each get a poison token. */
  poisons?: boolean
  groups: Group[]
  movement?: string
}

/** An effect of an own weapon, as it is typed in from its card. The first is the basic one. */
export const OwnEffect = z.strictObject({
  name: Name,
  replacesBasic: z.boolean(),
  extra: z.array(Cube).max(2),
  costsRush: z.boolean(),
  /** Where the targets must stand, and anything else that the effect does. */
  words: Label,
  targets: count(ALL),
  among: z.enum(['any', 'new', 'basic']),
  damage: count(12),
  marks: count(3),
  poisons: z.boolean().exactOptional(),
})
export type OwnEffect = z.infer<typeof OwnEffect>

export const MAX_EFFECTS = 4

export const blankEffect = (index: number): OwnEffect => ({
  name: index ? `Effect ${index + 1}` : 'Basic effect',
  replacesBasic: false,
  extra: [],
  costsRush: false,
  words: '',
  targets: 1,
  among: index ? 'basic' : 'any',
  damage: 1,
  marks: 0,
})

export function ownEffects(typed: readonly OwnEffect[]): Effect[] {
  return typed.map(
    ({ name, replacesBasic, words, targets, among, damage, marks, ...costsAndPoison }, index) => {
      const kind = index ? (replacesBasic ? 'alternate' : 'optional') : 'basic'
      const many =
        targets === ALL
          ? 'any number of targets'
          : `${targets > 1 ? 'up to ' : ''}${plural(targets, 'target')}`
      const who = words ? `${many} (${words})` : many
      const group: Group = {
        who,
        least: 1,
        most: targets,
        among: kind === 'optional' ? among : 'any',
        damage,
        marks,
      }
      const effect = {
        id: index ? `own-${index}` : 'basic',
        name,
        kind,
        ...costsAndPoison,
      } as const
      return targets && (damage || marks || effect.poisons)
        ? { ...effect, groups: [group] }
        : { ...effect, groups: [], movement: words }
    },
  )
}

export const describeHit = ({ damage, marks }: Pick<Group, 'damage' | 'marks'>): string =>
  listed(
    [damage && `${damage} damage`, marks && plural(marks, 'mark')].filter((part) => part !== 0),
  )

/** "2 damage and 1 mark to a target that you see." */
export function describeEffect({ groups, movement, poisons }: Effect): string {
  const what = (group: Group) =>
    [describeHit(group), poisons && 'poison'].filter(Boolean).join(' and ')
  const hits = groups.map((group) => `${what(group)} to ${group.who}`).join('; ')
  return [hits && `${hits}.`, movement].filter(Boolean).join(' ')
}

/** "1 red and a rush", or nothing for an effect that is free. */
export const describeExtra = ({ extra, costsRush }: Pick<Effect, 'extra' | 'costsRush'>): string =>
  listed([...(extra.length ? [describeCubes(extra)] : []), ...(costsRush ? ['a rush'] : [])])
