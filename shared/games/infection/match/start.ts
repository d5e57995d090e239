import { z } from 'zod'
import { byId } from '../../../core/by-id'
import { Id } from '../../../core/fields'
import type { GameTypes, Started } from '../../../core/game'
import { done, impossible, type Objection, type Refused } from '../../../core/outcome'
import { listed } from '../../../core/words'
import { Route, type Stage } from '../data/stage'
import { newDirector } from '../director/state'
import { MAX_PARTY } from '../info'
import { sheetOf } from '../roster/sheet'
import { livingMembers, type Member, type RosterView } from '../roster/state'
import { newSurvivor } from '../roster/traveller'
import type { Rulings } from '../rulings'
import { scoreEvent } from './result'
import { beginStage } from './rules/road/travel'
import type { Journey, Survivor } from './state'

export const Setup = Route.extend({
  survivorIds: z.array(Id).max(MAX_PARTY),
  /** Safehouse runs the Infected. */
  isDirected: z.boolean().optional(),
})
export type Setup = z.infer<typeof Setup>

export function newJourney(from: string, stages: Stage[], survivors: Survivor[]): Journey {
  return {
    from,
    stages,
    survivors,
    stage: 0,
    resting: true,
    ending: null,
    pool: 0,
    test: null,
    fight: null,
    killDice: [],
    fights: [],
    met: [],
    evenings: [[]],
    isAdjourned: false,
    jots: [],
    telling: null,
    stranded: [],
    growth: [],
  }
}

/** The Survivors whose players have dropped out, or are left out of the planned `seats`. */
export function absentees({ roster, players }: RosterView, seats: readonly string[]): string[] {
  const away = players.filter(({ id, active }) => !active || (seats.length && !seats.includes(id)))
  return livingMembers(roster)
    .filter(({ playerId }) => byId(away, playerId))
    .map(({ id }) => id)
}

/** What a half-filled set-up still lacks. */
export function whyNotStart({ survivorIds, from, stages }: Setup): Objection {
  if (!survivorIds.length) return impossible('Pick or roll at least one Survivor.')
  if (survivorIds.length > MAX_PARTY) {
    return impossible(`A group has ${MAX_PARTY} Survivors at most.`)
  }
  const places = [from, ...stages.map(({ name }) => name)]
  return places.every((name) => name.trim())
    ? null
    : impossible('Every place on the route needs a name.')
}

function stillTravelling({ name, journeyId }: Member, { matches }: RosterView): Refused {
  const title = byId(matches, journeyId)?.title
  return impossible(`${name} is still on ${title}. Finish or abandon that journey first.`)
}

/** Everyone starts unhurt, and already on the road of the first stage. */
export function start(
  setup: Setup,
  campaign: RosterView,
  rulings: Rulings,
): Started<GameTypes & { state: Journey }> | Refused {
  const refusal = whyNotStart(setup)
  if (refusal) return refusal
  const survivors: Survivor[] = []
  for (const id of new Set(setup.survivorIds)) {
    const member = campaign.roster.survivors[id]
    if (!member || member.dead) return impossible('One of those Survivors is dead or gone.')
    if (member.journeyId) return stillTravelling(member, campaign)
    const player = byId(campaign.players, member.playerId)?.name ?? ''
    survivors.push(newSurvivor(sheetOf(member), player, survivors))
  }
  const state = newJourney(setup.from, setup.stages, survivors)
  if (setup.isDirected) {
    const last = campaign.matches.findLast((match) => match.state?.director)?.state?.director
    state.director = newDirector(last?.drawn ?? [])
  }
  beginStage(state, rulings)
  const title = setup.title.trim() || `Journey ${(campaign.matches.at(-1)?.number ?? 0) + 1}`
  const text = `${title} begins: ${listed(survivors.map(({ label }) => label))} set out`
  return { ...done(text, scoreEvent(state, 'Start')), title, state }
}

/** Where the last journey left the group, which is where the next one starts. */
export function lastPlace({ matches }: Pick<RosterView, 'matches'>): string {
  const last = matches.findLast(({ status, state }) => status === 'finished' && state)?.state
  if (!last) return 'Hideout'
  return last.stages[last.stage - Number(last.ending !== 'rescued')]?.name ?? last.from
}
