import { z } from 'zod'
import { preview } from '../../../core/preview'
import { defaultRulings } from '../../../core/rulings'
import { blankCard, type Card } from '../data/card'
import type { Faction } from '../data/factions'
import type { Command } from '../match/commands'
import { play } from '../match/play'
import { start } from '../match/start'
import type { Fight } from '../match/state'
import { addCard, blankTeam, type Miniature, type Team } from '../roster/team'
import { RULINGS } from '../rulings'
import { SCENARIOS } from '../scenarios/built-in'
import type { ProjectZ } from '../types'

export const rulings = defaultRulings(RULINGS)

/** A team of one-miniature cards. */
export function teamOf(
  faction: Faction,
  cards: Partial<Card>[],
  each: Partial<Miniature> = {},
): Team {
  const team = blankTeam('team', 'Team', faction)
  for (const [index, card] of cards.entries()) {
    addCard(team, `unit-${index}`, { ...blankCard('card', faction), title: 'Card', ...card })
  }
  for (const { miniatures } of team.units) Object.assign(miniatures[0] ?? {}, each)
  return team
}

/** A game between these teams, with no journal behind it. */
export function trialOf(scenario: number, teams: Team[], inForce = rulings) {
  const enlisted = teams.map((team, index) => {
    const id = `team-${index}`
    return [id, { number: index + 1, playerId: null, team: { ...team, id } }] as const
  })
  const seats = enlisted.map(([teamId], zone) => ({ teamId, zone, survival: null }))
  const started = start(
    { scenario: SCENARIOS[scenario - 1]?.id ?? '', layout: null, seats },
    { players: [], matches: [], roster: { teams: Object.fromEntries(enlisted), faces: {} } },
    inForce,
  )
  if (!started.ok) throw new Error(started.message)
  const trial = {
    fight: started.state as Fight,
    play(command: Command, override = false): boolean {
      const context = { rulings: inForce, override }
      const { outcome, state } = preview<ProjectZ>({ play }, trial.fight, command, context)
      trial.fight = state
      return outcome.ok
    },
  }
  return trial
}

export const adapter =
  <Shape extends z.ZodRawShape>(
    shape: Shape,
    run: (given: z.infer<z.ZodObject<Shape>>) => unknown,
  ) =>
  (given: unknown) =>
    run(z.object(shape).parse(given))
