import { z } from 'zod'
import { byOwnId, Id, Label, Notes } from './fields'
import { Photo } from './photo'

export const MAX_PAGES = 2000

/** One page of the game master's notebook. A person's page with a character's id is about them. */
export const Page = z.strictObject({
  id: Id,
  /** The order of writing. */
  number: z.int().min(1),
  kind: z.enum(['scene', 'person', 'place']),
  title: Label,
  text: Notes,
  photo: Photo.exactOptional(),
  /** The stage that a scene belongs to. Without one, it may come up anywhere. */
  stageId: Id.exactOptional(),
  /** A scene has been ticked off. */
  isDone: z.literal(true).exactOptional(),
})
export type Page = z.infer<typeof Page>

export const Notebook = byOwnId(Page).refine(
  (pages) => Object.keys(pages).length <= MAX_PAGES,
  `a notebook has ${MAX_PAGES} pages at most`,
)
export type Notebook = z.infer<typeof Notebook>

/** All that can be written on a page. A command gives only the fields that it changes. */
export const PageFields = Page.pick({ kind: true, title: true, text: true }).extend({
  photo: Photo.nullable(),
  stageId: Id.nullable(),
  isDone: z.boolean(),
})
export type PageFields = z.infer<typeof PageFields>

export const pagesOf = (notebook: Notebook = {}): Page[] =>
  Object.values(notebook).sort((a, b) => a.number - b.number)

export interface Passage {
  text: string
  isReadAloud: boolean
}

export const READ_ALOUD = '>'

/** Splits a text where lines that begin with `>`, which are to be read aloud, start and stop. */
export function passagesOf(text: string): Passage[] {
  const passages: Passage[] = []
  for (const line of text.split('\n')) {
    const isReadAloud = line.trimStart().startsWith(READ_ALOUD)
    const words = isReadAloud ? line.replace(READ_ALOUD, '').trim() : line
    const last = passages.at(-1)
    if (last?.isReadAloud === isReadAloud) last.text += `\n${words}`
    else passages.push({ text: words, isReadAloud })
  }
  return passages.map((one) => ({ ...one, text: one.text.trim() })).filter((one) => one.text)
}
