import type { Played } from '../../roster/settle'
import type { Journey } from '../state'
import { PASSAGES } from './passages'
import { eveningsOf } from './recap'

/** The journey that the next one follows on from. */
export const lastFinished = (matches: readonly Played[]): Played | undefined =>
  matches.findLast(({ status, state }) => status === 'finished' && state)

/** How a finished journey ended: its last evening, and any epilogue. */
export const closingLines = ({ state, written }: Played): string[] => [
  ...((state && eveningsOf(state, written).at(-1)?.lines) ?? []),
  ...(written?.[PASSAGES.epilogue]?.split(/\n+/) ?? []),
]

export const hasJustBegun = ({ evenings, fight }: Journey): boolean =>
  evenings.length === 1 && !evenings[0]?.length && !fight

/** What a journey opens on when Safehouse runs it, and the notebook that would say so is put away. */
export function openingRecap(state: Journey, matches: () => readonly Played[]): string[] {
  const isOpening =
    state.director?.isOn && hasJustBegun(state) && !state.isAdjourned && !state.ending
  const last = isOpening && lastFinished(matches())
  return last ? closingLines(last) : []
}
