import { z } from 'zod'
import { Id, Name } from '../../../core/fields'
import { isEqual } from '../../../core/is-equal'
import { Layout, type Scenario } from './scenario'

/** A table as the user last laid it out. It is ignored once the scenario's layout is not `from`. */
export const RememberedLayout = z.strictObject({ id: Id, name: Name, from: Layout, layout: Layout })
export type RememberedLayout = z.infer<typeof RememberedLayout>

/** Nowhere to Run has three sizes, and each is remembered apart. */
export const layoutId = ({ id, layout }: Scenario): string =>
  `layout-${id.slice(0, 60)}-${layout.entryPoints.length}`

export const recallLayout = (scenario: Scenario, all: readonly RememberedLayout[]): Layout =>
  all.find(({ id, from }) => id === layoutId(scenario) && isEqual(from, scenario.layout))?.layout ??
  scenario.layout

/** Remembers where things lie, but not the Loot's values, which are drawn afresh for each game. */
export function rememberLayout(scenario: Scenario, layout: Layout): RememberedLayout {
  const from = scenario.layout
  const loot = layout.loot.map((marker, index) => ({
    ...marker,
    value: from.loot[index]?.value ?? 1,
  }))
  return { id: layoutId(scenario), name: scenario.name, from, layout: { ...layout, loot } }
}
