import type { Written } from '../../../../core/written'
import type { Rulings } from '../../rulings'
import type { Journey } from '../state'
import { PASSAGES } from './passages'
import { eveningsOf, recapOf } from './recap'

/** A journey in prose, evening by evening. */
export function narration(state: Journey, rulings: Rulings, written: Written = {}) {
  const evenings = eveningsOf(state, written)
  const epilogue = written[PASSAGES.epilogue]
  const chapters = evenings.map(({ number, title, lines, isRewritten }) => ({
    title: `${number}. ${title}`,
    text: lines.join(isRewritten ? '\n' : ' ') || 'A quiet evening.',
  }))
  return {
    chapters: epilogue ? [...chapters, { title: 'Epilogue', text: epilogue }] : chapters,
    recap: state.ending ? (evenings.at(-1)?.lines ?? []) : recapOf(state, rulings, written),
  }
}
