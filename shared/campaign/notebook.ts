import { assignChanges } from '../core/assign-changes'
import { isEqual } from '../core/is-equal'
import { pagesOf, type Notebook, type Page, type PageFields } from '../core/notebook'
import { done, impossible, stale, type Outcome } from '../core/outcome'
import { gameOf } from '../games/list'
import { beforeChange } from './before-change'
import type { Campaign } from './campaign'
import type { CommandOf } from './commands'

// The log and the top bar show these rules' lines, so none of them names a page.

function newPage(notebook: Notebook | undefined, id: string, kind: Page['kind']): Page {
  const number = (pagesOf(notebook).at(-1)?.number ?? 0) + 1
  return { id, number, kind, title: '', text: '' }
}

/** A stored page leaves out a field that is null or false. */
const asStored = (changes: Partial<PageFields>) =>
  Object.fromEntries(
    Object.entries(changes)
      .filter(([, value]) => value !== undefined)
      .map(([field, value]) => [field, value === null || value === false ? undefined : value]),
  )

/** Changes the fields that are given. A page that is not there is begun, if its kind is given. */
export function writePage(campaign: Campaign, { id, changes }: CommandOf<'write-page'>): Outcome {
  const { hasNotebook, name } = gameOf(campaign)
  if (!hasNotebook) return impossible(`${name} has no notebook.`)
  const { notebook } = beforeChange(campaign)
  const old = notebook?.[id]
  const base = old ?? (changes.kind && newPage(notebook, id, changes.kind))
  if (!base) return impossible('That page is no longer in the notebook.')
  const page = { ...base }
  assignChanges(page, asStored(changes))
  if (isEqual(page, old)) return stale()
  campaign.notebook ??= {}
  const stored = campaign.notebook[id]
  if (!stored) {
    campaign.notebook[id] = page
    return done(`A ${page.kind} is added to the notebook`)
  }
  assignChanges(stored, asStored(changes))
  if (page.isDone === base.isDone) return done('A page of the notebook is changed')
  return done(page.isDone ? 'A scene is ticked off' : 'A scene is unticked')
}

export function removePage({ notebook }: Campaign, { id }: CommandOf<'remove-page'>): Outcome {
  if (!notebook?.[id]) return stale()
  delete notebook[id]
  return done('A page is torn out of the notebook')
}
