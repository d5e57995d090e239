import { produce } from 'immer'
import { unknownFacts, type Played, type WorkedOut } from '../../core/facts'
import type { CampaignView, GameTypes } from '../../core/game'
import type { Side } from '../../core/result'
import { withDefaults } from '../../core/rulings'
import { gameOf } from '../../games/list'
import { playersOf, type Campaign, type StoredMatch } from '../campaign'
import { viewBefore } from '../view'
import { overlaid, typedOverFor } from './typed-over'

export type PlayedMatch = Played<GameTypes, CampaignView>

/** The parts of a match that its result is worked out from, and those that it gives. */
export type Account = Pick<
  StoredMatch,
  'state' | 'rulings' | 'scenarioId' | 'facts' | 'typedOver' | 'result' | 'aftermath'
>

/** A finished match's facts. One that was typed in before facts were stored has only casualties. */
export function playedOf(match: Account, campaign: Campaign, then: CampaignView): PlayedMatch {
  const { facts: rules, ledger } = gameOf(campaign)
  const { state, scenarioId, aftermath } = match
  const sides = match.result?.sides ?? []
  const known = state === null ? match.facts : rules.read(state)
  const played = { state, sides, scenarioId, facts: known ?? unknownFacts(sides), campaign: then }
  const casualties = !known && aftermath !== null ? ledger?.casualties(aftermath) : undefined
  return casualties?.length ? withCasualties(campaign, played, casualties) : played
}

export function withCasualties(campaign: Campaign, played: PlayedMatch, ids: string[]) {
  return { ...played, facts: gameOf(campaign).facts.withCasualties?.(played, ids) ?? played.facts }
}

/** A tracked match's state, made to agree with the facts and with who played each side. */
export function restated(
  campaign: Campaign,
  played: PlayedMatch,
  rulings: Account['rulings'],
): unknown {
  const { state, facts, sides } = played
  const game = gameOf(campaign)
  return produce(state, (draft) => {
    game.facts.correct(draft, facts, withDefaults(game.rulings, rulings))
    game.facts.seat(
      draft,
      sides.map(({ playerId }) => playerId),
    )
    game.refresh(draft, playersOf(campaign), null)
  })
}

/** A tracked match as the rules alone give it. */
export function sceneOf(
  campaign: Campaign,
  { state, rulings }: Pick<Account, 'state' | 'rulings'>,
) {
  const game = gameOf(campaign)
  const { sides } = game.result(state, withDefaults(game.rulings, rulings))
  return { state, sides, facts: game.facts.read(state), scenarioId: null }
}

export const trackedSides = (campaign: Campaign, match: Account): Side[] =>
  overlaid(campaign, sceneOf(campaign, match), match.typedOver)

/** What the rules make of each side from these facts, before anything is typed over it. */
export function workedOut(
  campaign: Campaign,
  played: PlayedMatch,
  rulings: Account['rulings'],
): (WorkedOut & Partial<Side>)[] {
  if (played.state === null) return gameOf(campaign).facts.workOut(played)
  return sceneOf(campaign, { state: restated(campaign, played, rulings), rulings }).sides
}

/**
 * A match that is about to be corrected or reopened. Format version 2 kept a correction beside the
 * state, so it is carried into the state here.
 */
export function caughtUp<M extends Account & Pick<StoredMatch, 'corrected' | 'historyKey'>>(
  campaign: Campaign,
  match: M,
): M {
  const { state, result, aftermath, corrected, typedOver, historyKey, rulings } = match
  if (state === null || !result || !corrected || typedOver) return match
  const { ledger } = gameOf(campaign)
  const then = viewBefore(campaign, historyKey ?? [])
  let played = playedOf(match, campaign, then)
  if (ledger && aftermath !== null) {
    played = withCasualties(campaign, played, ledger.casualties(aftermath))
  }
  const carried = { ...match, state: restated(campaign, played, rulings) }
  if (ledger && aftermath !== null) {
    carried.aftermath = ledger.aftermath(carried.state, amendmentsKept(campaign, match, then))
  }
  const old = sceneOf(campaign, { state, rulings }).sides
  const typing = { typed: result.sides, old, earlier: undefined, adjustments: undefined }
  return { ...carried, typedOver: typedOverFor(campaign, sceneOf(campaign, carried), typing) }
}

/** The aftermath, ready to be worked out again without losing what was amended after the match. */
export function amendmentsKept(campaign: Campaign, match: Account, then: CampaignView) {
  const keep = gameOf(campaign).facts.keepAmendments
  const { aftermath } = match
  return keep && aftermath !== null ? keep(playedOf(match, campaign, then), aftermath) : aftermath
}
