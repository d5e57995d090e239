import { z } from 'zod'
import type { Card } from '../data/card'
import { effectiveTraits, has } from '../data/traits'

/** In the order of the d6's faces. */
export const Scar = z.enum(['leg', 'arm', 'eye', 'wound', 'shaken', 'grudge'])
export type Scar = z.infer<typeof Scar>

export const SCARS: Record<Scar, { name: string; text: string }> = {
  leg: { name: 'Bad leg', text: '−1″ Move, never below 1″' },
  arm: { name: 'Bad arm', text: '−1 Melee' },
  eye: { name: 'Bad eye', text: '−1 Shooting' },
  wound: { name: 'Old wound', text: '−1 Resilience, never below 1' },
  shaken: { name: 'Shaken', text: 'it gains Coward' },
  grudge: { name: 'Grudge', text: 'it gains Blood Thirst' },
}

export interface Scarred {
  scars?: number
  scarNames?: Scar[]
}

/** A scar with no name is a bad leg. */
export const scarsOf = ({ scars = 0, scarNames = [] }: Scarred): Scar[] =>
  Array.from({ length: scars }, (_, index) => scarNames[index] ?? 'leg')

function setScars(miniature: Scarred, scars: Scar[]): void {
  miniature.scars = scars.length
  if (scars.some((scar) => scar !== 'leg')) miniature.scarNames = scars
  else delete miniature.scarNames
}

export const addScar = (miniature: Scarred, scar: Scar): void =>
  setScars(miniature, [...scarsOf(miniature), scar])

/** Takes away the named scar or, if the miniature has none such, its latest. */
export function removeScar(miniature: Scarred, scar?: Scar): void {
  const scars = scarsOf(miniature)
  setScars(miniature, scars.toSpliced(scar ? scars.indexOf(scar) : -1, 1))
}

/** A scar that cannot apply, or that the miniature has already, is a bad leg. `card` is as it now plays. */
export function scarThatApplies(scar: Scar, card: Card, miniature: Scarred): Scar {
  const traits = effectiveTraits(card.traits)
  const cannotApply: Partial<Record<Scar, boolean>> = {
    eye: card.shooting === null,
    wound: card.resilience <= 1,
    shaken: has(traits, 'Coward'),
    grudge: has(traits, 'Blood Thirst'),
  }
  return cannotApply[scar] || scarsOf(miniature).includes(scar) ? 'leg' : scar
}

export function withScars(card: Card, scars: Scar[]): Card {
  const loss = (scar: Scar) => scars.filter((one) => one === scar).length
  const lessened = (value: number, scar: Scar) => Math.max(Math.min(1, value), value - loss(scar))
  return {
    ...card,
    move: lessened(card.move, 'leg'),
    resilience: lessened(card.resilience, 'wound'),
    melee: card.melee - loss('arm'),
    shooting: card.shooting === null ? null : card.shooting - loss('eye'),
    traits: [
      ...card.traits,
      ...(loss('shaken') ? ['Coward'] : []),
      ...(loss('grudge') ? ['Blood Thirst'] : []),
    ],
  }
}

/** "Bad arm", "Bad leg ×2" */
export function scarMarks(miniature: Scarred): string[] {
  const scars = scarsOf(miniature)
  return [...new Set(scars)].map((scar) => {
    const count = scars.filter((one) => one === scar).length
    return SCARS[scar].name + (count > 1 ? ` ×${count}` : '')
  })
}
