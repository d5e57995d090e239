import { isRescued } from './result'
import type { Journey, Survivor } from './state'

/** A fate as a story tells it. One who was `left` was cut off when the others were rescued. */
export type ToldFate = 'rescued' | 'alive' | 'left' | 'died'

/** A Survivor as a story shows them. */
export interface Face {
  id: string
  name: string
  photo?: string | undefined
  fate: ToldFate
  /** A few words under the name: "Ann · 16 kills". */
  note?: string
  epitaph?: string | undefined
}

export function fateToTell(state: Journey, survivor: Survivor): ToldFate {
  if (survivor.death) return 'died'
  if (isRescued(state, survivor)) return 'rescued'
  return state.ending === 'rescued' ? 'left' : 'alive'
}

export function faceOf(state: Journey, survivor: Survivor): Face {
  const { id, label, photo } = survivor
  return { id, name: label, ...(photo && { photo }), fate: fateToTell(state, survivor) }
}
