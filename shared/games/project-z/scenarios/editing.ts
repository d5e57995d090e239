import { produce } from 'immer'
import { setUpNotes } from './briefing'
import { SCENARIOS } from './built-in'
import { deploymentZones, MAX, type Area, type Layout, type Scenario } from './scenario'

/** Names one thing on the map. */
export interface MapItem {
  list: keyof Layout
  index: number
}

export type MapAddition = 'entryPoints' | 'loot' | Area['kind']

const SNAP = 0.5
const snap = (inches: number, least: number, most: number) =>
  Math.min(most, Math.max(least, Math.round(inches / SNAP) * SNAP))

/** Snaps everything onto the table, and gives each entry point a column of the schedule. */
function tidy(scenario: Scenario): void {
  const { width, height, layout } = scenario
  for (const area of layout.areas) {
    area.width = snap(area.width, SNAP, width)
    area.height = snap(area.height, SNAP, height)
  }
  for (const item of [...layout.entryPoints, ...layout.loot, ...layout.areas]) {
    const size = 'width' in item ? (item as Area) : { width: 0, height: 0 }
    item.x = snap(item.x, 0, width - size.width)
    item.y = snap(item.y, 0, height - size.height)
  }
  for (const wave of scenario.schedule.flatMap(({ start, upkeep }) => [start, upkeep])) {
    wave.splice(layout.entryPoints.length)
    while (wave.length < layout.entryPoints.length) wave.push(wave.at(-1) ?? 0)
  }
}

/** A changed copy that still passes its schema. A new entry point spawns like the last. */
export const reshape = (scenario: Scenario, change: (copy: Scenario) => unknown): Scenario =>
  produce(scenario, (copy) => {
    change(copy)
    tidy(copy)
  })

export const withLayout = (scenario: Scenario, layout: Layout): Scenario =>
  reshape({ ...scenario, layout }, () => {})

export const changeItem = (
  scenario: Scenario,
  { list, index }: MapItem,
  changes: Partial<Area & { value: number }>,
): Scenario => reshape(scenario, ({ layout }) => Object.assign(layout[list][index] ?? {}, changes))

export const listOf = (addition: MapAddition): keyof Layout =>
  addition === 'entryPoints' || addition === 'loot' ? addition : 'areas'

export const hasRoom = ({ layout }: Scenario, addition: MapAddition): boolean =>
  layout[listOf(addition)].length < MAX[listOf(addition)]

const AREA_LABELS = { exit: 'Exit', safe: 'Safe zone', terrain: 'Terrain' }
export const ZONE_NAMES = ['Blue', 'Red', 'Green', 'Yellow']

export const addItem = (scenario: Scenario, addition: MapAddition): Scenario =>
  reshape(scenario, ({ layout, width, height }) => {
    // Each new item is placed a little to the right of the last, so that none hides another.
    const x = width / 4 + (layout[listOf(addition)].length % 8) * 3
    if (addition === 'entryPoints') return layout.entryPoints.push({ x, y: height / 3 })
    if (addition === 'loot') return layout.loot.push({ x, y: (2 * height) / 3, value: 1 })
    const zone = ZONE_NAMES[deploymentZones(layout).length] ?? 'Zone'
    const label = addition === 'deploy' ? zone : AREA_LABELS[addition]
    return layout.areas.push({ kind: addition, label, x, y: height / 2 - 3, width: 8, height: 6 })
  })

export const removeItem = (scenario: Scenario, { list, index }: MapItem): Scenario =>
  reshape(scenario, ({ layout, schedule }) => {
    layout[list].splice(index, 1)
    if (list !== 'entryPoints') return
    for (const turn of schedule) for (const wave of Object.values(turn)) wave.splice(index, 1)
  })

/** Two markers trade numbers. The schedule goes by number, so it stays as it is. */
export const renumber = (scenario: Scenario, { list, index }: MapItem, to: number): Scenario =>
  reshape(scenario, ({ layout }) => {
    const items: object[] = layout[list]
    const moved = items[index]
    const other = items[to]
    if (moved && other) [items[index], items[to]] = [other, moved]
  })

export const setTurns = (scenario: Scenario, turns: number): Scenario =>
  reshape(scenario, (copy) => {
    const { schedule } = copy
    schedule.splice(turns)
    while (schedule.length < turns) {
      schedule.push({ start: [], upkeep: [...(schedule.at(-1)?.upkeep ?? [])] })
    }
    if ((copy.escalation ?? 0) > turns) copy.escalation = null
  })

export function copyScenario(scenario: Scenario, id: string): Scenario {
  const notes = setUpNotes(scenario).map(({ text }) => text)
  const name = `${scenario.name} (copy)`.slice(0, 200)
  return { ...scenario, id, name, notes: notes.join('\n') }
}

export const blankScenario = (id: string): Scenario => ({
  id,
  name: '',
  notes: '',
  width: 48,
  height: 36,
  teams: [2, 2],
  cards: [2, 4],
  scoring: 'loot',
  escalation: null,
  schedule: Array.from({ length: 6 }, () => ({ start: [], upkeep: [] })),
  layout: { entryPoints: [], loot: [], areas: deploymentZones(SCENARIOS[0]!.layout) },
})
