import { computed } from 'vue'
import { z } from 'zod'
import { byId } from '@shared/core/by-id'
import { isEqual } from '@shared/core/is-equal'
import { upheld } from '@shared/core/outcome'
import { LAYOUT_KIND, SCENARIO_KIND } from '@shared/games/project-z/collection'
import { SurvivalCard } from '@shared/games/project-z/data/card'
import { seatTeams } from '@shared/games/project-z/match/offers/seating'
import { setupOffers } from '@shared/games/project-z/match/offers/setup'
import { scenarioFor } from '@shared/games/project-z/match/start'
import { setupAdvice } from '@shared/games/project-z/match/words/setup-advice'
import { listTeams } from '@shared/games/project-z/roster/state'
import {
  usualTeams,
  waitingForTeams,
  whyNotWithout,
} from '@shared/games/project-z/roster/usual-teams'
import { SCENARIOS, scenarioNumber } from '@shared/games/project-z/scenarios/built-in'
import { withLayout } from '@shared/games/project-z/scenarios/editing'
import {
  layoutId,
  recallLayout,
  rememberLayout,
} from '@shared/games/project-z/scenarios/remembered'
import { Layout } from '@shared/games/project-z/scenarios/scenario'
import { nextScenario } from '@shared/games/project-z/scenarios/story'
import type { ProjectZ } from '@shared/games/project-z/types'
import { RulingChanges, useWizardRulings } from '@renderer/kit/ruling-changes'
import { useCampaign } from '@renderer/kit/use-campaign'
import { useCollection } from '@renderer/kit/use-collection'
import { useDraft } from '@renderer/kit/use-draft'
import { plain } from '@renderer/ui/plain'
import { shareWithin } from '@renderer/ui/share-within'

/** Only what the user has chosen. All else is derived, so that the defaults stay up to date. */
const Draft = z.object({
  step: z.string(),
  scenarioId: z.string().nullable(),
  teamIds: z.array(z.string()).nullable(),
  /** The agreed number of cards, and by team id the ones that were picked. */
  agreed: z.int().nullable(),
  cards: z.record(z.string(), z.array(z.string())),
  /** Breakthrough: by team id, the numbers of those who start with the Loot. */
  carriers: z.record(z.string(), z.array(z.int())),
  override: z.boolean(),
  /** Team ids, the winner of the initiative first. */
  order: z.array(z.string()),
  zones: z.record(z.string(), z.int()),
  layouts: z.record(z.string(), Layout),
  survival: z.record(z.string(), z.array(SurvivalCard)),
  rulings: RulingChanges,
  /** The ids of the checklist's tasks that are done. */
  ticked: z.array(z.string()),
})

const emptyDraft = (): z.infer<typeof Draft> => ({
  step: 'scenario',
  scenarioId: null,
  teamIds: null,
  agreed: null,
  cards: {},
  carriers: {},
  override: false,
  order: [],
  zones: {},
  layouts: {},
  survival: {},
  rulings: {},
  ticked: [],
})

function createSetup() {
  const { campaign, planned, roundNote, start, goToRoster, goToAfterGame } = useCampaign<ProjectZ>()
  const { value: draft, discard } = useDraft('setup', emptyDraft, Draft)
  const own = useCollection(SCENARIO_KIND).own
  const remembered = useCollection(LAYOUT_KIND)

  const rulings = useWizardRulings<ProjectZ>(draft)

  const scenarios = computed(() => [...SCENARIOS, ...own.value])
  const chosen = computed(() => {
    const id = draft.value.scenarioId ?? planned.value?.scenarioId
    return byId(scenarios.value, id) ?? nextScenario(campaign.value)
  })

  const teams = computed(() => listTeams(campaign.value))
  /** The teams that play, in the order of initiative. */
  const seated = computed(() => {
    const { teamIds, order, zones } = draft.value
    const playing = teamIds
      ? teams.value.filter(({ team }) => teamIds.includes(team.id))
      : usualTeams(campaign.value, planned.value?.playerIds ?? [], chosen.value.teams[1])
    return seatTeams(playing, order, zones)
  })
  const offers = computed(() =>
    setupOffers(campaign.value.matches, chosen.value, seated.value, draft.value, rulings.value),
  )
  const seats = computed(() => offers.value.seats)
  const teamless = computed(() =>
    waitingForTeams(campaign.value, planned.value?.playerIds ?? [], seated.value),
  )
  const objections = computed(() => [...whyNotWithout(teamless.value), ...offers.value.objections])
  const refusal = computed(() => upheld(draft.value, ...objections.value))

  const named = computed(() => (scenarioNumber(chosen.value.id) ? chosen.value.id : chosen.value))
  /** The scenario with its own layout, at the size that these teams call for. */
  const base = computed(() => {
    const playing = offers.value.byZone.map(({ tonight }) => tonight)
    return (
      scenarioFor({ scenario: named.value, layout: null }, playing, rulings.value) ?? chosen.value
    )
  })
  const recalled = computed(() => recallLayout(base.value, remembered.own.value))
  const scenario = computed({
    get: () =>
      withLayout(base.value, plain(draft.value.layouts[layoutId(base.value)] ?? recalled.value)),
    set: ({ layout }) => (draft.value.layouts[layoutId(base.value)] = layout),
  })
  const problems = computed(() =>
    setupAdvice(scenario.value, offers.value.byZone, offers.value.agreed, rulings.value),
  )

  /** The set-up without its Survival cards, since the whole table reads its sheets. */
  const onPaper = computed(() => ({
    scenario: named.value,
    layout: scenario.value.layout,
    seats: seats.value.map(({ team, zone, unitIds }) => ({
      teamId: team.id,
      zone,
      unitIds,
      survival: null,
    })),
  }))

  async function begin(): Promise<void> {
    const { layout } = scenario.value
    const toRemember = rememberLayout(base.value, layout)
    if (!isEqual(toRemember.layout, recalled.value)) await remembered.put([toRemember])
    const lineups = onPaper.value.seats.map((seat) => ({
      ...seat,
      survival: draft.value.survival[seat.teamId] ?? null,
    }))
    const carriers = draft.value.carriers[offers.value.byZone[0]?.team.id ?? '']
    const { override } = draft.value
    const setup = { scenario: named.value, layout, seats: lineups, carriers, override }
    if (await start(setup, rulings.value)) discard()
  }

  return {
    draft,
    rulings,
    scenarios,
    base,
    scenario,
    teams,
    offers,
    seats,
    problems,
    teamless,
    objections,
    refusal,
    roundNote: computed(() => roundNote(seated.value.flatMap(({ player }) => player?.id ?? []))),
    onPaper,
    begin,
    goToRoster,
    goToAfterGame,
  }
}

/** The game being set up, for the wizard's steps. */
export const [provideSetup, useSetup] = shareWithin(createSetup)
