import { byId } from '../../../core/by-id'
import type { Page } from '../../../core/notebook'
import type { Route } from '../data/stage'
import { stageOf } from '../match/lookups'
import type { Journey } from '../match/state'
import { hasJustBegun, lastFinished } from '../match/words/previously'
import type { Played } from '../roster/settle'
import { livingMembers, type RosterView } from '../roster/state'
import {
  jotEntries,
  pageEntry,
  RECAP_ID,
  recapEntries,
  SECRETS,
  stageEntry,
  type Entry,
} from './entry'

export interface Section {
  title: string
  entries: Entry[]
  /** The journeys that are over, which are folded away. */
  isPast?: true
}

const scenesAmong = (pages: Page[]) => pages.filter(({ kind }) => kind === 'scene')

/** Each stage of a route, followed by its scenes. */
function stageEntries(
  title: string,
  route: Pick<Route, 'stages'>,
  scenes: Page[],
  state?: Journey,
) {
  return route.stages.flatMap((stage, index) => {
    const entry = stageEntry(stage, `${title} · Stage ${index + 1}`, state)
    const own = scenes.filter(({ stageId }) => stageId === stage.id)
    return [entry, ...own.map((page) => pageEntry(page, `Scene · ${entry.title}`))]
  })
}

const journeyEntries = (match: Played, scenes: Page[]): Entry[] =>
  match.state
    ? [...stageEntries(match.title, match.state, scenes, match.state), ...jotEntries(match)]
    : []

/** The entries of some journeys alone, which need nothing of the rest of the campaign. */
export const entriesOfJourneys = (matches: Played[], pages: Page[]): Entry[] =>
  matches.flatMap((match) => journeyEntries(match, scenesAmong(pages)))

/** Every living Survivor has a page, which is stored once something is written on it. */
const survivorEntries = ({ roster }: RosterView, pages: Page[]): Entry[] =>
  livingMembers(roster).map(({ id, name }) => {
    const page = byId(pages, id)
    const about = 'Your notes, which their player never sees'
    return { id, kind: 'person', title: name, about, text: page?.text ?? '', page }
  })

const isBlankStage = ({ kind, text, specials }: Entry) =>
  kind === 'stage' && !text && !specials?.length

/** The wizard's draft outlasts the start of its journey by a moment. */
const hasSetOut = ({ stages }: Route, { state }: Played) =>
  stages.some(({ id }) => byId(state?.stages ?? [], id))

/** The notebook's table of contents. `plan` is a route that has not set out yet. */
export function contentsOf(campaign: RosterView, pages: Page[], plan?: Route): Section[] {
  const scenes = scenesAmong(pages)
  const open = campaign.matches.filter(({ status }) => status === 'playing').toReversed()
  const over = campaign.matches.filter(({ status }) => status !== 'playing').toReversed()
  const last = lastFinished(campaign.matches)
  const ahead = [
    ...open.map((match) => ({ title: match.title, entries: journeyEntries(match, scenes) })),
    ...(plan && !open.some((match) => hasSetOut(plan, match)) ? [plan] : []).map((route) => ({
      title: 'Planned next',
      entries: stageEntries(route.title || 'The next journey', route, scenes),
    })),
  ]
  const past = over
    .flatMap((one) => journeyEntries(one, scenes))
    .filter((one) => !isBlankStage(one))
  const survivors = survivorEntries(campaign, pages)

  // A scene whose stage is gone, as in a new season, is one for anywhere.
  const placed = [...ahead.flatMap(({ entries }) => entries), ...past, ...survivors]
  const placedIds = new Set(placed.map(({ id }) => id))
  const loose = (kind: Page['kind'], about: string) =>
    pages
      .filter((page) => page.kind === kind && !placedIds.has(page.id))
      .map((page) => pageEntry(page, about))
  const looseScenes = loose('scene', 'Scene')
  const sections: Section[] = [
    { title: 'The story so far', entries: last ? recapEntries(last) : [] },
    ...ahead,
    { title: 'Scenes for anywhere', entries: looseScenes.filter(({ page }) => !page?.isDone) },
    { title: 'People', entries: loose('person', 'Person') },
    { title: 'Places', entries: loose('place', 'Place') },
    { title: 'Survivors', entries: survivors.length ? [SECRETS, ...survivors] : [] },
    {
      title: 'Earlier',
      entries: [...looseScenes.filter(({ page }) => page?.isDone), ...past],
      isPast: true,
    },
  ]
  return sections.filter(({ entries }) => entries.length)
}

/**
 * The entry that suits where a journey is: the last one's recap as it sets out, and after that its
 * stage or, if the stage says nothing, that stage's next scene.
 */
export function entryFor(state: Journey, entries: Entry[]): string {
  const { id } = stageOf(state)
  if (hasJustBegun(state) && byId(entries, RECAP_ID)) return RECAP_ID
  const stage = byId(entries, id)
  const next = entries.find(({ page }) => page?.stageId === id && !page.isDone)
  return next && stage && isBlankStage(stage) && !state.fight ? next.id : id
}
