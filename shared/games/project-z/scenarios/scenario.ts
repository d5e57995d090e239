import { z } from 'zod'
import { count, Id, Label, Name, Notes } from '../../../core/fields'

export const MAX = {
  turns: 20,
  entryPoints: 12,
  loot: 30,
  areas: 40,
  inches: 120,
  sides: 4,
  objectives: 8,
}

const Inches = z.number().min(0).max(MAX.inches)
const point = { x: Inches, y: Inches }

/** How many markers a Breakthrough's attacker starts with. */
export const CARRIED_LOOT = 5

export const LootValue = count(99)

export const Area = z.strictObject({
  kind: z.enum(['deploy', 'exit', 'safe', 'terrain']),
  label: Label,
  ...point,
  width: Inches.min(0.5),
  height: Inches.min(0.5),
})
export type Area = z.infer<typeof Area>

/** Inches from the table's left and top edges. A marker's number is its place in its list. */
export const Layout = z.strictObject({
  entryPoints: z.array(z.strictObject(point)).max(MAX.entryPoints),
  loot: z.array(z.strictObject({ ...point, value: LootValue })).max(MAX.loot),
  areas: z.array(Area).max(MAX.areas),
})
export type Layout = z.infer<typeof Layout>

const Wave = z.array(count(99)).max(MAX.entryPoints)
const Span = z
  .tuple([z.int().min(1).max(20), z.int().min(1).max(20)])
  .refine(([least, most]) => least <= most, 'the least is more than the most')
const TableLength = z.int().min(12).max(MAX.inches)

export const Scoring = z.enum(['loot', 'breakthrough', 'last-stand', 'escape'])
export type Scoring = z.infer<typeof Scoring>

/** A scenario's own ways to score. A team achieves each once at most, and its place is its id. */
export const Objectives = z
  .array(z.strictObject({ name: Name, vp: z.int().min(-99).max(99) }))
  .max(MAX.objectives)
export const ObjectiveId = count(MAX.objectives - 1)

export const Scenario = z.lazy(() =>
  z
    .strictObject({
      id: Id,
      name: Name,
      notes: Notes,
      width: TableLength,
      height: TableLength,
      /** The advised numbers of teams and of cards, each as [least, most]. */
      teams: Span,
      cards: Span,
      scoring: Scoring,
      objectives: Objectives.exactOptional(),
      /** The turn whose Upkeep flips the entry points. */
      escalation: z.int().min(1).max(MAX.turns).nullable(),
      /** A row a turn: the zombies for each entry point at its start and in its Upkeep. */
      schedule: z
        .array(z.strictObject({ start: Wave, upkeep: Wave }))
        .min(1)
        .max(MAX.turns, `can have ${MAX.turns} turns at most`),
      layout: Layout,
    })
    .refine(({ schedule, layout }) => {
      const waves = schedule.flatMap(({ start, upkeep }) => [start, upkeep])
      return waves.every((wave) => wave.length === layout.entryPoints.length)
    }, 'the schedule needs one number for each entry point')
    .refine(({ layout: { entryPoints, loot, areas }, width, height }) => {
      const corners = areas.map((area) => ({ x: area.x + area.width, y: area.y + area.height }))
      return [...entryPoints, ...loot, ...corners].every(({ x, y }) => x <= width && y <= height)
    }, 'something lies off the table'),
)
export type Scenario = z.infer<typeof Scenario>

/** `house` is what we add to the printed rule. It is said in search and on paper. */
export const SCORINGS: Record<Scoring, { name: string; text: string; house?: string }> = {
  loot: {
    name: 'Loot',
    text: 'Score the values of the Loot carried at the end, plus faction VP. Most wins.',
    house: 'Loot counts as recovered if it is carried at the end. Level scores are a draw.',
  },
  breakthrough: {
    name: 'Breakthrough',
    text: 'The attacker starts with five Loot markers, one a miniature. The side that holds more markers wins.',
    house: 'Markers that were carried off through the exit count.',
  },
  'last-stand': {
    name: 'Last Stand',
    text: '2 VP for each miniature Slain, and 1 VP for each of your Fully Operative characters.',
    house: 'Only rivals Slain by your own side count.',
  },
  escape: {
    name: 'Escape',
    text: '2 VP for each character Fully Operative in the safe zone, and −3 for each Slain. A win needs more than 0.',
  },
}

/** "Hold the pharmacy, 3 VP" */
export const objectiveLine = ({ name, vp }: z.infer<typeof Objectives>[number]): string =>
  `${name}, ${String(vp).replace('-', '−')} VP`

export function scoringInFull(scoring: Scoring): string {
  const { text, house } = SCORINGS[scoring]
  return house ? `${text} House: ${house}` : text
}

export const deploymentZones = ({ areas }: Layout): Area[] =>
  areas.filter(({ kind }) => kind === 'deploy')

export const spanText = ([least, most]: [number, number]): string =>
  least === most ? String(least) : `${least}–${most}`

export const scenarioLine = (scenario: Scenario): string =>
  [
    `${scenario.schedule.length} turns`,
    scenario.teams[1] === 1 ? 'solo' : `${spanText(scenario.teams)} teams`,
    `${spanText(scenario.cards)} cards`,
    `${scenario.width}″×${scenario.height}″`,
  ].join(' · ')
