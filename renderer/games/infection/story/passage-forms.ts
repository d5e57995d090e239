import type { Face } from '@shared/games/infection/match/faces'
import { PASSAGES } from '@shared/games/infection/match/words/passages'
import type { Evening } from '@shared/games/infection/match/words/recap'

/** A dialog for writing part of a journey's story. Each field starts with the text that is shown now. */
export interface PassageForm {
  title: string
  fields: { key: string; label: string; text: string; rows?: number; hint?: string }[]
}

export const eveningForm = ({ number, title, lines, isRewritten }: Evening): PassageForm => ({
  title: `Evening ${number}`,
  fields: [
    { key: PASSAGES.title(number), label: 'Title', text: title },
    {
      key: PASSAGES.recap(number),
      label: 'What happened',
      text: lines.join(isRewritten ? '\n' : ' '),
      rows: 8,
      hint: 'Your words stay as you write them. Empty this to have the app’s words back.',
    },
  ],
})

export const epitaphForm = ({ id, name, epitaph = '' }: Face): PassageForm => ({
  title: `In memory of ${name}`,
  fields: [{ key: PASSAGES.epitaph(id), label: 'Epitaph', text: epitaph }],
})

export const epilogueForm = (text = ''): PassageForm => ({
  title: 'Epilogue',
  fields: [{ key: PASSAGES.epilogue, label: 'What became of them?', text, rows: 8 }],
})
