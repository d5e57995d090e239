import { pick, type Random } from '../../../../core/dice'
import { binomial } from '../../../../core/odds'
import { total } from '../../../../core/total'
import { Face } from '../../data/traits'
import type { Rulings } from '../../rulings'

const facesOf = (rulings: Rulings): Face[] =>
  Face.options.flatMap((face, index) => Array<Face>(rulings['combat-die'][index] ?? 0).fill(face))

export const rollCombat = (dice: number, rulings: Rulings, random: Random): Face[] =>
  Array.from({ length: dice }, () => pick(facesOf(rulings), random))

/** `doubled` is the face that Piercing counts as two hits, where the players have named it. */
const hitsOf = (face: Face, doubled?: Face): number =>
  face === doubled ? 2 : face === 'hit' ? 1 : 0

export const countHits = (faces: readonly Face[], doubled?: Face): number =>
  total(faces, (face) => hitsOf(face, doubled))

/** How one target resists a roll. */
export interface Resistance {
  /** The face of its own dice that cancels a hit. */
  cancels: Face
  /** How many of the hits that were rolled come its way. */
  share(hits: number): number
}

/** Burst: the hits are dealt out in turn, from the first target on, unless the player says otherwise. */
export const evenShare = (hits: number, target: number, targets: number): number =>
  Math.floor(hits / targets) + Number(target < hits % targets)

export const uncancelledHits = (hits: number, resist: readonly Face[], cancels: Face): number =>
  Math.max(0, hits - resist.filter((face) => face === cancels).length)

function hitChances(dice: number, faces: Face[], doubled?: Face): number[] {
  let chances = [1]
  for (let rolled = 0; rolled < dice; rolled++) {
    const before = chances
    chances = [...before, 0, 0].map((_, hits) =>
      faces.reduce(
        (sum, face) => sum + (before[hits - hitsOf(face, doubled)] ?? 0) / faces.length,
        0,
      ),
    )
  }
  return chances
}

/** The exact chance of at least 1, 2, 3… hits that the target does not cancel. */
export function uncancelledOdds(
  attack: number,
  resist: number,
  rulings: Rulings,
  doubled?: Face,
  { cancels, share }: Resistance = { cancels: 'defence', share: (hits) => hits },
) {
  const faces = facesOf(rulings)
  const chances = hitChances(attack, faces, doubled)
  const cancelled = binomial(resist, faces.filter((face) => face === cancels).length / faces.length)
  const hitsFrom = (least: number) => total(chances.filter((_, hits) => share(hits) >= least))
  return [1, 2, 3].map((margin) =>
    cancelled.reduce((sum, chance, blocked) => sum + chance * hitsFrom(blocked + margin), 0),
  )
}

export interface InitiativeRoll {
  /** The sides from first to last. */
  order: number[]
  /** Each side's hits in the last roll that it made. */
  hits: number[]
}

/** Each side rolls 5 Combat dice, and those that tie roll again among themselves. */
export function rollInitiative(sides: number, rulings: Rulings, random: Random): InitiativeRoll {
  const hits = Array<number>(sides).fill(0)
  const rank = (group: number[]): number[] => {
    if (group.length < 2) return group
    for (const side of group) hits[side] = countHits(rollCombat(5, rulings, random))
    const levels = [5, 4, 3, 2, 1, 0].map((level) => group.filter((side) => hits[side] === level))
    return levels.flatMap(rank)
  }
  return { order: rank([...hits.keys()]), hits }
}
