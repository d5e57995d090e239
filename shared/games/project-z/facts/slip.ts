import type { CampaignView } from '../../../core/game'
import type { Scenario } from '../scenarios/scenario'
import type { ProjectZ } from '../types'
import { tableFactsOf } from './edits'
import { questionsOf } from './questions'
import { blankTeamFacts, type PlayedFight } from './state'

/** The result form's own questions about a game to come, for a slip of paper to ask in the same order. */
export function slipOf(
  campaign: CampaignView<ProjectZ>,
  scenario: Scenario,
  teams: { teamId: string; name: string; unitIds: string[] }[],
) {
  const unscored = { playerId: null, score: 0, place: 1, verdict: 'draw', detail: '' } as const
  const played: PlayedFight = {
    state: null,
    facts: { sides: teams.map(({ unitIds }) => ({ ...blankTeamFacts(), unitIds })), table: null },
    sides: teams.map(({ teamId, name }) => ({ ...unscored, entrantId: teamId, label: name })),
    scenarioId: scenario.id,
    campaign,
  }
  return questionsOf(played, tableFactsOf(played, scenario))
}
