import { total } from '../../../core/total'
import { listed, plural } from '../../../core/words'
import type { Rulings } from '../rulings'
import type { Scenario } from './scenario'

/** The scenario's schedule as it is played. */
export function spawnSchedule({ schedule }: Scenario, rulings: Rulings): Scenario['schedule'] {
  return schedule.map((turn, index) =>
    index === schedule.length - 1 && rulings['last-upkeep'] === 'none'
      ? { ...turn, upkeep: turn.upkeep.map(() => 0) }
      : turn,
  )
}

export const waveSize = (wave: readonly number[]): number => total(wave)

/** "entry point 2", "entry points 1 and 3", or "entry points 1 to 4" for a run of three or more. */
function pointsText(points: number[]): string {
  const first = points[0] ?? 0
  const last = points.at(-1) ?? 0
  if (points.length === 1) return `entry point ${first}`
  const isRun = points.length > 2 && last - first === points.length - 1
  return `entry points ${isRun ? `${first} to ${last}` : listed(points.map(String))}`
}

/** "Place 8 zombies: 2 at each entry point" */
export function waveText(wave: readonly number[]): string {
  const sizes = [...new Set(wave)].filter(Boolean)
  if (!sizes.length) return 'No zombies enter'
  const parts = sizes.map((size) => {
    const points = wave.flatMap((each, index) => (each === size ? index + 1 : []))
    if (points.length === wave.length) return `${size} at each entry point`
    return `${size}${points.length > 1 ? ' each' : ''} at ${pointsText(points)}`
  })
  return `Place ${plural(waveSize(wave), 'zombie')}: ${parts.join('; ')}`
}

/** The entry points flip in the Upkeep, but a Breakthrough's do as its turn begins, with the horde. */
export const escalatesAtStart = ({ scoring }: Scenario): boolean => scoring === 'breakthrough'

/** How many zombies the last Upkeep would place, but for the ruling that it places none. */
export const droppedWave = ({ schedule }: Scenario, rulings: Rulings): number =>
  rulings['last-upkeep'] === 'none' ? waveSize(schedule.at(-1)?.upkeep ?? []) : 0
