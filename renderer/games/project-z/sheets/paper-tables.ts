import { byId } from '@shared/core/by-id'
import { LAYOUT_KIND, SCENARIO_KIND } from '@shared/games/project-z/collection'
import { underdogs } from '@shared/games/project-z/hold-out/edge'
import { scenarioFor, type Setup } from '@shared/games/project-z/match/start'
import type { Fight } from '@shared/games/project-z/match/state'
import { fielded } from '@shared/games/project-z/roster/fielding'
import { listTeams } from '@shared/games/project-z/roster/state'
import { usualTeams } from '@shared/games/project-z/roster/usual-teams'
import type { Rulings } from '@shared/games/project-z/rulings'
import { SCENARIOS, scenarioNumber } from '@shared/games/project-z/scenarios/built-in'
import { withLayout } from '@shared/games/project-z/scenarios/editing'
import { recallLayout, type RememberedLayout } from '@shared/games/project-z/scenarios/remembered'
import type { Scenario } from '@shared/games/project-z/scenarios/scenario'
import { nextScenario } from '@shared/games/project-z/scenarios/story'
import type { ProjectZ } from '@shared/games/project-z/types'
import type { SheetProps } from '@renderer/kit/paper/sheet-props'
import { fromRoster, type PaperTeam } from './paper-teams'

type Props = SheetProps<ProjectZ>

/** A game as its scenario sheet draws it. It has a `fight` only once it has begun. */
export interface PaperTable {
  /** "Round 2, table 1" */
  title: string
  scenario: Scenario
  rulings: Rulings
  teams: PaperTeam[]
  fight?: Fight
}

function fromSetup({ campaign }: Props, setup: Setup, rulings: Rulings): PaperTable {
  const lineups = setup.seats.flatMap((seat) =>
    listTeams(campaign).flatMap((one) => (one.team.id === seat.teamId ? { ...one, ...seat } : [])),
  )
  const byZone = lineups.toSorted((a, b) => a.zone - b.zone)
  const playing = byZone.map(({ team, unitIds }) => fielded(team, rulings, unitIds))
  const bonuses = underdogs(byZone, rulings)
  return {
    title: '',
    scenario: scenarioFor(setup, playing, rulings) ?? nextScenario(campaign),
    rulings,
    teams: byZone.map((one, id) => ({
      ...fromRoster(one, rulings, bonuses[id]?.grit),
      zone: one.zone,
    })),
  }
}

/** The game that the wizard is setting up, or else each fixture of the round, or else the next game. */
export function tablesToCome(props: Props): PaperTable[] {
  const { campaign, setup, ahead } = props
  const rulings = ahead?.rulings ?? campaign.rulings
  if (setup) return [fromSetup(props, setup, rulings)]
  const own = (ahead?.items[SCENARIO_KIND.id] ?? []) as Scenario[]
  const layouts = (ahead?.items[LAYOUT_KIND.id] ?? []) as RememberedLayout[]
  const fixtures = ahead?.round.fixtures ?? []

  function tableFor(title: string, scenarioId: string | null, playerIds: string[]): PaperTable {
    const chosen = byId([...SCENARIOS, ...own], scenarioId) ?? nextScenario(campaign)
    const seat = (id = '') => playerIds.indexOf(id)
    const teams = usualTeams(campaign, playerIds, chosen.teams[1]).toSorted(
      (a, b) => seat(a.player?.id) - seat(b.player?.id),
    )
    const named = { scenario: scenarioNumber(chosen.id) ? chosen.id : chosen, layout: null }
    const base =
      scenarioFor(
        named,
        teams.map(({ team }) => fielded(team, rulings)),
        rulings,
      ) ?? chosen
    const scenario = withLayout(base, recallLayout(base, layouts))
    return { title, scenario, rulings, teams: teams.map((one) => fromRoster(one, rulings)) }
  }

  if (!fixtures.length) return [tableFor('', null, [])]
  return fixtures.map(({ title, scenarioId, playerIds }, index) => {
    const name = [ahead?.round.name || title, fixtures.length > 1 && `table ${index + 1}`]
    return tableFor(name.filter(Boolean).join(', '), scenarioId, playerIds)
  })
}
