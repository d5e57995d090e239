import { pick, rollDie, type Random } from '../../../../core/dice'
import { SAMPLE_GOALS, SAMPLE_SECRETS } from '../backgrounds'
import type { Idea, IdeaTable } from '../idea'
import { blankStage, SPECIALS, type Equipment, type Special, type Stage } from '../stage'
import { RANGES } from '../weapons'
import { COMPLICATIONS } from './complications'
import { FINDS } from './finds'
import { PLACES } from './places'
import { STRANGERS } from './strangers'

export const SAMPLE_IDEAS: Record<IdeaTable, string[]> = {
  complication: COMPLICATIONS,
  find: FINDS,
  place: PLACES,
  stranger: STRANGERS,
  goal: SAMPLE_GOALS,
  secret: SAMPLE_SECRETS,
}

// prettier-ignore
const EQUIPMENT: [name: string, kind: Equipment['kind']][] = [
  ['Abandoned machine gun', 'weapon'], ['Wood chipper', 'weapon'], ['Gas cylinders', 'weapon'],
  ['Turnstiles', 'funnel'], ['Scaffold walkway', 'funnel'], ['Crowd barriers', 'funnel'],
  ['Roller shutter', 'obstacle'], ['Stack of pallets', 'obstacle'], ['Fire hose', 'obstacle'],
  ['Bin lorry', 'vehicle'], ['Police van', 'vehicle'], ['Floodlights', 'story'],
]

/** What has been drawn from each table since it last ran out. */
export type Seen = Record<string, string[]>

/**
 * Draws an entry that has not come up. A table that runs out starts again, but not with a repeat.
 */
function drawFresh<T>(
  entries: T[],
  keyOf: (entry: T) => string,
  seen: string[],
  random: Random,
): T {
  const unseen = () => entries.filter((entry) => !seen.includes(keyOf(entry)))
  const last = seen.at(-1)
  if (!unseen().length) seen.length = 0
  const fresh = unseen().filter((entry) => entries.length === 1 || keyOf(entry) !== last)
  const drawn = pick(fresh, random)
  seen.push(keyOf(drawn))
  return drawn
}

/** "Van keys: the tag gives a bay number" has a name, and something about it. */
export function partsOf(text: string): { name: string; about: string } {
  const [name = '', ...rest] = text.split(':')
  return { name: name.trim().slice(0, 200), about: rest.join(':').trim() }
}

/** The samples and the user's own entries, shuffled together. Each draw is marked in `seen`. */
export function deckOf(own: { ideas: Idea[]; specials: Special[] }, seen: Seen, random: Random) {
  function draw<T>(table: string, entries: T[], keyOf: (entry: T) => string): T {
    seen[table] ??= []
    return drawFresh(entries, keyOf, seen[table], random)
  }

  /** Draws an idea, avoiding those that are `taken` while any other is left. */
  function idea(table: IdeaTable, taken: string[] = []): string {
    const written = own.ideas.filter((one) => one.table === table).map(({ text }) => text)
    const all = [...new Set([...written, ...SAMPLE_IDEAS[table]])]
    const free = all.filter((text) => !taken.includes(text))
    return draw(table, free.length ? free : all, String)
  }

  function stage(newId: () => string): Stage {
    const place = partsOf(idea('place'))
    const special = draw('special', [...own.specials, ...Object.values(SPECIALS)], ({ id }) => id)
    const [name, kind] = draw('equipment', EQUIPMENT, String)
    const notes = [
      `On the way: ${idea('complication')}`,
      `To be found: ${idea('find')}`,
      ...(place.about ? [`${place.name}: ${place.about}`] : []),
    ]
    return {
      ...blankStage(newId(), place.name || 'Safe House'),
      notes: notes.join('\n'),
      ha: 3 + rollDie(3, random),
      specials: [{ ...special, id: newId() }],
      equipment: [{ id: newId(), name, kind, range: pick(RANGES, random) }],
    }
  }

  return { idea, stage }
}

export type Deck = ReturnType<typeof deckOf>
