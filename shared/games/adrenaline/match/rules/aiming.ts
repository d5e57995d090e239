import { byId } from '../../../../core/by-id'
import { impossible, refuse, type Objection } from '../../../../core/outcome'
import type { Effect, Group } from '../../data/effect'
import type { Aimed } from '../commands'

// Who a weapon's effects may be aimed at. Only who and how many are checked, never where they stand.

/** What a whole shot deals to one board. */
export interface Impact {
  seat: number
  damage: number
  marks: number
}

/** One group of one effect, with who it is aimed at so far. */
export interface AimedGroup {
  effect: Effect
  group: Group
  targets: number[]
}

export const aimedGroups = (effects: Effect[], aimed: Aimed): AimedGroup[] =>
  effects
    .filter(({ id }) => Object.hasOwn(aimed, id))
    .flatMap((effect) =>
      effect.groups.map((group, index) => ({
        effect,
        group,
        targets: aimed[effect.id]?.[index] ?? [],
      })),
    )

const targetsIn = (groups: AimedGroup[]) => groups.flatMap(({ targets }) => targets)
export const basicTargets = (groups: AimedGroup[]) =>
  targetsIn(groups.filter(({ effect }) => effect.kind === 'basic'))

/** Whether a group may have these targets, perhaps with more to come, given the shot's earlier groups. */
export function fits({ effect, group, targets }: AimedGroup, earlier: AimedGroup[]): boolean {
  const inEffect = [...targetsIn(earlier.filter((one) => one.effect === effect)), ...targets]
  if (targets.length > group.most || new Set(inEffect).size < inEffect.length) return false
  const basic = basicTargets(earlier)
  const old = targets.filter((seat) => targetsIn(earlier).includes(seat))
  const pickedAgain = targetsIn(earlier.filter((one) => one.effect.kind === 'optional'))
  switch (group.among) {
    case 'any':
      return true
    case 'new':
      return !old.length
    case 'basic':
      return targets.every((seat) => basic.includes(seat))
    case 'with-basic':
      return basic.every((seat) => targets.includes(seat))
    case 'turret':
      return (
        old.length <= 1 &&
        targets.length - old.length <= 1 &&
        !old.some((seat) => pickedAgain.includes(seat))
      )
  }
}

/** A shot is the basic effect with any optional ones, or one alternate alone. */
function whyNotCombine(effects: Effect[], ids: string[]): Objection {
  const chosen = effects.filter(({ id }) => ids.includes(id))
  if (chosen.length < ids.length) return impossible('That weapon has no such effect.')
  const [first, second] = chosen
  const alternate = chosen.find(({ kind }) => kind === 'alternate')
  if (alternate && second)
    return refuse('Effects', `${alternate.name} replaces the basic effect, so it is fired alone.`)
  if (!first) return impossible('A shot needs an effect.')
  if (first.kind === 'optional')
    return refuse('Effects', `${first.name} only adds to the basic effect.`)
  const early = chosen.find(({ after }) => after && !ids.includes(after))
  const needed = byId(effects, early?.after)
  return early ? refuse('Effects', `${early.name} needs ${needed?.name} first.`) : null
}

export function whyNotAim(effects: Effect[], aimed: Aimed): Objection {
  const objection = whyNotCombine(effects, Object.keys(aimed))
  if (objection) return objection
  if (effects.some(({ id, groups }) => aimed[id]?.slice(groups.length).flat().length)) {
    return impossible('That effect has no such targets.')
  }
  const groups = aimedGroups(effects, aimed)
  const wrong = groups.find((one, index) => {
    const isAimed = groups.some(({ effect, targets }) => effect === one.effect && targets.length)
    return !isAimed || one.targets.length < one.group.least || !fits(one, groups.slice(0, index))
  })
  return wrong ? refuse('Targets', `${wrong.effect.name} is aimed at ${wrong.group.who}.`) : null
}

/** What each target takes in all, in the order in which they are first hit. */
export function impactsOf(groups: AimedGroup[]): Impact[] {
  const impacts = new Map<number, Impact>()
  for (const { group, targets } of groups) {
    for (const seat of targets) {
      const { damage = 0, marks = 0 } = impacts.get(seat) ?? {}
      impacts.set(seat, { seat, damage: damage + group.damage, marks: marks + group.marks })
    }
  }
  return [...impacts.values()]
}
