import { markerName } from '@shared/games/project-z/match/lookups'
import { areaPlace, measures } from '@shared/games/project-z/scenarios/briefing'
import type { MapItem } from '@shared/games/project-z/scenarios/editing'
import {
  deploymentZones,
  type Area,
  type Scenario,
} from '@shared/games/project-z/scenarios/scenario'

/** Something on the map, ready to draw. */
export interface Drawn extends MapItem {
  x: number
  y: number
  name: string
  /** Its number or letter. */
  mark: string
  area?: Area
  zone: number
  /** How far the item is drawn from its true place, so that markers on one spot can all be seen. */
  shift: [number, number]
}

const FAN_RADIUS = 2.4
const KIND_NAMES = { deploy: 'Zone', exit: 'Exit', safe: 'Safe zone', terrain: 'Terrain' }

/** Lists the areas first, so that the markers are drawn on top of them. */
export function drawnItems({ layout }: Scenario): Drawn[] {
  const zones = deploymentZones(layout)
  const areas = layout.areas.map((area, index): Drawn => {
    const kind = KIND_NAMES[area.kind]
    const name = area.label === kind ? kind : `${kind} ${area.label}`
    const { x, y, label: mark } = area
    return {
      list: 'areas',
      index,
      x,
      y,
      name,
      mark,
      area,
      zone: zones.indexOf(area),
      shift: [0, 0],
    }
  })
  const markers = (['entryPoints', 'loot'] as const).flatMap((list) =>
    layout[list].map(({ x, y }, index) => {
      const mark = list === 'loot' ? markerName(index) : String(index + 1)
      return {
        list,
        index,
        x,
        y,
        mark,
        name: `${list === 'loot' ? 'Loot' : 'Entry point'} ${mark}`,
      }
    }),
  )
  const fanned = markers.map((marker): Drawn => {
    const pile = markers.filter(({ x, y }) => x === marker.x && y === marker.y)
    const angle = (2 * Math.PI * pile.indexOf(marker)) / pile.length
    const radius = pile.length > 1 ? FAN_RADIUS : 0
    return { ...marker, zone: -1, shift: [radius * Math.sin(angle), -radius * Math.cos(angle)] }
  })
  return [...areas, ...fanned]
}

export const isSameItem = (a: MapItem, b?: MapItem | null): boolean =>
  a.list === b?.list && a.index === b.index

export function placeText(scenario: Scenario, { area, x, y }: Drawn): string {
  return area ? areaPlace(scenario, area) : measures(scenario, { x, y }).text
}

/** Where each zone and marker goes, in words. */
export function placements(scenario: Scenario) {
  const items = drawnItems(scenario)
  const linesOf = (list: Drawn['list']) =>
    items
      .filter((item) => item.list === list && item.area?.kind !== 'terrain')
      .map((item) => `${item.mark || item.name}: ${placeText(scenario, item)}`)
  return [
    { list: 'areas', title: 'zones', lines: linesOf('areas') },
    { list: 'entryPoints', title: 'entry points', lines: linesOf('entryPoints') },
    { list: 'loot', title: 'Loot', lines: linesOf('loot') },
  ].filter(({ lines }) => lines.length)
}
