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

/** Those who came through and those who did not, each under a heading. An empty group is left out. */
export function fateGroups<One extends Face>(faces: One[], telling: Telling) {
  const lost = faces.filter(({ fate }) => fate === 'died' || fate === 'left')
  const safe = faces.filter(({ fate }) => fate === 'rescued' || fate === 'alive')
  const madeIt = telling === 'campaign' || safe.every(({ fate }) => fate === 'rescued')
  const outcome = telling === 'road' ? 'still running' : madeIt ? 'made it' : 'lived'
  const others = `${capitalised(inWords(lost.length))} ${telling === 'road' ? 'fell' : 'did not'}`
  return [
    { isLost: false, faces: safe, heading: `${someOfUs(safe.length, faces.length)} ${outcome}` },
    { isLost: true, faces: lost, heading: safe.length ? others : 'Nobody made it' },
  ].filter((group) => group.faces.length)
}
