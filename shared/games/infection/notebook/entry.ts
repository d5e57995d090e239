import { byId } from '../../../core/by-id'
import { READ_ALOUD, type Page } from '../../../core/notebook'
import { describeSpecial, type Stage } from '../data/stage'
import { isDirected } from '../director/state'
import { stageOf } from '../match/lookups'
import type { Jot, Journey } from '../match/state'
import { inMidSentence } from '../match/words/phrases'
import { closingLines } from '../match/words/previously'
import type { Played } from '../roster/settle'

// All of this is private, so no shared surface may call it.

/** Something that the notebook can lie open at: a stored page, or one that is made from a journey. */
export interface Entry {
  id: string
  kind: Page['kind'] | 'stage' | 'jots' | 'recap' | 'secrets'
  title: string
  /** Where it belongs: "Scene · To the Bus depot". */
  about: string
  text: string
  page?: Page | undefined
  /** The Special Infected of a stage. */
  specials?: { name: string; about: string }[]
  /** The notes that a journey holds. `openId` names it while they can still be rubbed out. */
  jots?: { all: Jot[]; openId: string | null }
}

const TITLE_LETTERS = 40

/** A page that was jotted with no title goes by its first words. */
function titleOf({ title, text }: Page): string {
  const [line = ''] = text.replace(READ_ALOUD, '').trim().split('\n')
  const opening = line.length > TITLE_LETTERS ? `${line.slice(0, TITLE_LETTERS).trim()}…` : line
  return title || opening || 'Untitled'
}

export function pageEntry(page: Page, about: string): Entry {
  const { id, kind, text } = page
  return { id, kind, title: titleOf(page), about, text, page }
}

/** The Specials that still stand in this stage's Fight or, with no Fight, those that it plans. */
function specialsOf(stage: Stage, state?: Journey) {
  const fight = state && stageOf(state) === stage ? state.fight : null
  const planned = (state?.stages ?? [stage]).flatMap(({ specials }) => specials)
  const specials = fight ? fight.specials.filter(({ tokens }) => tokens) : stage.specials
  return specials.map(({ id, name, notes = byId(planned, id)?.notes, ...rest }) => ({
    name,
    about: [notes, `(${describeSpecial(rest)})`].filter(Boolean).join(' '),
  }))
}

export function stageEntry(stage: Stage, about: string, state?: Journey): Entry {
  // While Safehouse runs the Infected, whoever is at the laptop is a Survivor, and must not know.
  const isSealed = !!state && isDirected(state) && !state.ending
  return {
    id: stage.id,
    kind: 'stage',
    title: `To ${inMidSentence(stage.name)}`,
    about,
    text: isSealed ? '' : stage.notes,
    specials: isSealed ? [] : specialsOf(stage, state),
  }
}

export function jotEntries({ id, title, state, status }: Played): Entry[] {
  if (!state?.jots.length) return []
  const jots = { all: state.jots, openId: status === 'playing' ? id : null }
  return [{ id: `jots ${id}`, kind: 'jots', title: 'Jotted notes', about: title, text: '', jots }]
}

export const RECAP_ID = 'the last journey'

/** How a finished journey ended, marked to be read aloud as the next one begins. */
export function recapEntries(last: Played): Entry[] {
  const text = closingLines(last)
    .map((line) => `${READ_ALOUD} ${line}`)
    .join('\n')
  return [{ id: RECAP_ID, kind: 'recap', title: 'Previously…', about: last.title, text }]
}

/** It has no text of its own, so that search cannot give a secret away. */
export const SECRETS: Entry = {
  id: 'goals and secrets',
  kind: 'secrets',
  title: 'Goals and secrets',
  about: 'Everybody’s',
  text: '',
}

/** All that an entry says, for search. */
export const wordsOf = ({ text, specials = [], jots }: Entry): string =>
  [
    text,
    ...specials.map(({ name, about }) => `${name}: ${about}`),
    ...(jots?.all ?? []).map((jot) => jot.text),
  ].join('\n')
