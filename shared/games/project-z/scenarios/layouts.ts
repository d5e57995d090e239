import type { Area, Layout } from './scenario'

type Spot = [x: number, y: number]
type Box = [label: string, x: number, y: number, width: number, height: number]

const areas = (kind: Area['kind'], ...boxes: Box[]): Area[] =>
  boxes.map(([label, x, y, width, height]) => ({ kind, label, x, y, width, height }))

const layout = (entryPoints: Spot[], loot: Spot[], ...groups: Area[][]): Layout => ({
  entryPoints: entryPoints.map(([x, y]) => ({ x, y })),
  loot: loot.map(([x, y]) => ({ x, y, value: 1 })),
  areas: groups.flat(),
})

const longEdges = (x: number) =>
  areas('deploy', ['Blue', x, 0, 48 - 2 * x, 6], ['Red', x, 30, 48 - 2 * x, 6])
const shortEdges = (y: number, depth: number) =>
  areas('deploy', ['Blue', 0, y, depth, 36 - 2 * y], ['Red', 48 - depth, y, depth, 36 - 2 * y])

/** The guide's maps are not available. Each scenario's set-up notes say what here is printed. */
// prettier-ignore
export const LAYOUTS = {
  'dancing-in-the-streets': layout(
    [[6, 6], [42, 6], [42, 30], [6, 30]],
    [[24, 18], [24, 18], [24, 18], [12, 18], [36, 18]],
    areas('terrain', ['Street', 0, 13, 48, 10]), longEdges(14),
  ),
  'parking-lot': layout(
    [[6, 18], [6, 6], [42, 6], [6, 30], [42, 30], [42, 18]],
    [[24, 18], [16, 13], [32, 13], [16, 23], [32, 23]],
    areas('terrain', ['Fences and wrecks', 11, 7.5, 26, 21]), longEdges(14),
  ),
  'town-square': layout(
    [[12, 12], [36, 12], [36, 24], [12, 24], [21, 18], [27, 18]],
    [[18, 6], [30, 6], [24, 18], [18, 30], [30, 30]],
    areas('terrain', ['Square and fountain', 16, 10, 16, 16]), shortEdges(0, 3),
  ),
  'high-street-shoot-out': layout(
    [[3, 12], [24, 12], [45, 12], [3, 24], [24, 24], [45, 24]],
    [[6, 18], [12, 18], [18, 18], [30, 18], [36, 18], [42, 18]],
    areas('terrain', ['Shops', 7, 7, 13, 6], ['Shops', 28, 7, 13, 6], ['Shops', 7, 23, 13, 6], ['Shops', 28, 23, 13, 6]),
    longEdges(0),
  ),
  breakthrough: layout(
    [[24, 3], [12, 18], [24, 33]],
    [],
    areas('deploy', ['Attacker', 0, 6, 3, 24], ['Defender', 33, 12, 12, 12]),
    areas('exit', ['Exit', 45, 12, 3, 12]),
  ),
  'last-stand': layout(
    [[6, 4], [24, 4], [42, 4], [6, 32], [24, 32], [42, 32]],
    [],
    shortEdges(12, 12),
  ),
  'the-junction': layout(
    [[12, 12], [36, 12], [36, 36], [12, 36]],
    [[24, 24], [24, 24], [24, 24], [24, 24]],
    areas('terrain', ['Street', 0, 19, 48, 10], ['Street', 19, 0, 10, 48]),
    areas('deploy', ['Blue', 0, 0, 9, 9], ['Red', 39, 39, 9, 9], ['Green', 39, 0, 9, 9], ['Yellow', 0, 39, 9, 9]),
  ),
}

// prettier-ignore
const SOLO_ENTRY_POINTS: Record<number, Spot[]> = {
  3: [[18, 18], [6, 6], [30, 30]],
  4: [[18, 18], [6, 6], [30, 30], [24, 12]],
  6: [[4, 18], [18, 18], [18, 32], [6, 6], [24, 12], [30, 30]],
}

export const soloLayout = (entryPoints: number): Layout =>
  layout(
    SOLO_ENTRY_POINTS[entryPoints] ?? [],
    [],
    areas('deploy', ['Start', 0, 27, 9, 9]),
    areas('safe', ['Safe zone', 27, 0, 9, 9]),
  )
