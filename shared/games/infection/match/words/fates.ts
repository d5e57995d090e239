import { capitalised } from '../../../../core/words'
import type { Face, ToldFate } from '../faces'
import { inWords, someOfUs } from './phrases'

export const STAMPS: Record<ToldFate, string> = {
  rescued: 'Rescued',
  alive: 'Alive',
  left: 'Left behind',
  died: 'Deceased',
}

/** `rescue`: a journey that is over. `road`: one that is not. `campaign`: the whole of the story. */
export type Telling = 'rescue' | 'road' | 'campaign'

/** The rescued, the others who live, and the lost, each under a heading. An empty group is left out. */
export function fateGroups<One extends Face>(faces: One[], telling: Telling) {
  const having = (...fates: ToldFate[]) => faces.filter(({ fate }) => fates.includes(fate))
  const lost = having('died', 'left')
  const rescued = telling === 'road' ? [] : having('rescued')
  const alive = telling === 'road' ? having('rescued', 'alive') : having('alive')
  const outcome = { road: 'still running', rescue: 'lived', campaign: 'still out there' }[telling]
  const some = ({ length }: One[]) => someOfUs(length, faces.length)
  const others = `${capitalised(inWords(lost.length))} ${rescued.length ? 'did not' : 'fell'}`
  return [
    { isLost: false, faces: rescued, heading: `${some(rescued)} made it` },
    { isLost: false, faces: alive, heading: `${some(alive)} ${outcome}` },
    { isLost: true, faces: lost, heading: lost.length < faces.length ? others : 'Nobody made it' },
  ].filter((group) => group.faces.length)
}
