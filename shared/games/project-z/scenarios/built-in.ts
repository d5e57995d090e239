import { defaultRulings } from '../../../core/rulings'
import { RULINGS, type Rulings } from '../rulings'
import { LAYOUTS, soloLayout } from './layouts'
import type { Scenario } from './scenario'

type Span = [first: number, last: number]

/** A later wave replaces an earlier one where they overlap. With no `points`, it is at every point. */
type Wave = { when: 'start' | 'upkeep'; turns: Span; each: number; points?: Span }
type Facts = Partial<Scenario> &
  Pick<Scenario, 'id' | 'name' | 'layout'> & { turns: number; waves: Wave[] }

const start = (each: number, points?: Span, turn = 1): Wave => ({
  when: 'start',
  turns: [turn, turn],
  each,
  points,
})
const upkeep = (from: number, each: number, points?: Span): Wave => ({
  when: 'upkeep',
  turns: [from, Infinity],
  each,
  points,
})

function solo(cards: number, rulings: Rulings): Facts {
  const surge: Span = cards <= 2 ? [2, 3] : cards === 3 ? [2, 4] : [4, 6]
  const others = rulings['solo-escalation'] === 'stay' ? 1 : 0
  return {
    id: 'nowhere-to-run',
    name: 'Nowhere to Run',
    turns: 6,
    teams: [1, 1],
    cards: [2, 4],
    scoring: 'escape',
    width: 36,
    layout: soloLayout(surge[1]),
    waves: [start(cards), upkeep(1, 1), upkeep(3, others), upkeep(3, 5, surge)],
  }
}

// prettier-ignore
const allFacts = (cards: number, rulings: Rulings): Facts[] => [
  { id: 'dancing-in-the-streets', name: 'Dancing in the Streets', turns: 6, layout: LAYOUTS['dancing-in-the-streets'],
    waves: [start(4), upkeep(1, 1), upkeep(3, 2)] },
  { id: 'parking-lot', name: 'Parking Lot', turns: 6, layout: LAYOUTS['parking-lot'],
    waves: [start(4, [2, 5]), upkeep(1, 1), upkeep(3, 2)] },
  { id: 'town-square', name: 'Town Square', turns: 8, cards: [3, 4], escalation: 4, layout: LAYOUTS['town-square'],
    waves: [start(4, [1, 4]), upkeep(1, 1, [1, 4]), upkeep(2, 2, [5, 6]), upkeep(4, 2)] },
  { id: 'high-street-shoot-out', name: 'High Street Shoot Out', turns: 6, cards: [3, 3], layout: LAYOUTS['high-street-shoot-out'],
    waves: [upkeep(1, 2), upkeep(3, 3)] },
  { id: 'breakthrough', name: 'Breakthrough', turns: 8, scoring: 'breakthrough', layout: LAYOUTS.breakthrough,
    waves: [start(7, undefined, 3), upkeep(3, 2)] },
  { id: 'last-stand', name: 'Last Stand', turns: 6, cards: [3, 4], escalation: 4, scoring: 'last-stand', layout: LAYOUTS['last-stand'],
    waves: [start(2), upkeep(1, 2), upkeep(4, 3)] },
  { id: 'the-junction', name: 'The Junction', turns: 6, teams: [2, 4], cards: [3, 3], height: 48, layout: LAYOUTS['the-junction'],
    waves: [upkeep(1, rulings['junction-first-wave'] === 'five' ? 5 : 6), upkeep(2, 1), upkeep(3, 2)] },
  solo(cards, rulings),
]

const within = (value: number, [first, last]: Span = [1, Infinity]) =>
  value >= first && value <= last

function expand({ id, turns, waves, ...facts }: Facts): Scenario {
  const wave = (when: Wave['when'], turn: number) =>
    facts.layout.entryPoints.map((_, index) => {
      const applies = (one: Wave) =>
        one.when === when && within(turn, one.turns) && within(index + 1, one.points)
      return waves.findLast(applies)?.each ?? 0
    })
  return {
    id,
    notes: '',
    width: 48,
    height: 36,
    teams: [2, 2],
    cards: [2, 3],
    escalation: 3,
    scoring: 'loot',
    schedule: Array.from({ length: turns }, (_, index) => ({
      start: wave('start', index + 1),
      upkeep: wave('upkeep', index + 1),
    })),
    ...facts,
  }
}

/** The guide's eight scenarios, in its order. Nowhere to Run grows with the team's Character cards. */
export const builtInScenarios = (cards: number, rulings: Rulings): Scenario[] =>
  allFacts(cards, rulings).map(expand)

export const SCENARIOS = builtInScenarios(3, defaultRulings(RULINGS))

/** Its number in the guide, or 0 for a user's own. */
export const scenarioNumber = (id: string): number =>
  SCENARIOS.findIndex((scenario) => scenario.id === id) + 1
