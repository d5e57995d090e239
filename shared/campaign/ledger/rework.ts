import type { Facts } from '../../core/facts'
import type { CampaignView } from '../../core/game'
import { isEqual } from '../../core/is-equal'
import { impossible, type Refused } from '../../core/outcome'
import type { Result, Side } from '../../core/result'
import { gameOf } from '../../games/list'
import type { Campaign } from '../campaign'
import type { CommandOf } from '../commands'
import {
  amendmentsKept,
  playedOf,
  restated,
  sceneOf,
  trackedSides,
  withCasualties,
  type Account,
  type PlayedMatch,
} from './facts'
import { judged } from './results'
import {
  adjusted,
  adjustmentOf,
  placedAgain,
  placedByScenario,
  typedOverFor,
  type Typing,
} from './typed-over'

// Typing in a result and correcting one take the same path, from facts to result and aftermath.

type Entered = Pick<CommandOf<'record'>, 'result' | 'facts' | 'casualties' | 'scoreAdjustments'>
type Reworked = Account & { result: Result }

/** The facts of sides that may since have been added, taken away or given another team. */
function factsFor(sides: Side[], { facts, sides: old, state }: PlayedMatch): Facts {
  if (state !== null) return facts
  const isSame = (one: Side, other: Side) =>
    one.entrantId ? one.entrantId === other.entrantId : one.playerId === other.playerId
  const own = (side: Side) => facts.sides[old.findIndex((was) => isSame(side, was))] ?? null
  return { ...facts, sides: sides.map(own) }
}

function tracked(campaign: Campaign, match: Account, played: PlayedMatch, typing: Typing) {
  const restarted = { ...match, state: restated(campaign, played, match.rulings) }
  const scene = sceneOf(campaign, restarted)
  if (scene.sides.length !== played.sides.length) {
    return impossible('It was played in the app, so one player cannot take two of its sides.')
  }
  const next = { ...restarted, typedOver: typedOverFor(campaign, scene, typing) }
  return { ...next, result: { sides: trackedSides(campaign, next) } }
}

function typedIn(campaign: Campaign, match: Account, played: PlayedMatch, typing: Typing) {
  const game = gameOf(campaign)
  const own = game.facts.workOut(played)
  const adjustments = played.sides.map((_, at) => {
    const score = own[at]?.score
    return score === undefined ? 0 : adjustmentOf(typing, at, score)
  })
  let sides = played.sides.map((side, at) =>
    adjusted(
      { ...side, ...(own[at]?.score !== undefined && { detail: '' }), ...own[at] },
      adjustments[at] ?? 0,
    ),
  )
  const isOvertaken = sides.some(
    ({ score, verdict }, at) =>
      score !== played.sides[at]?.score || verdict !== played.sides[at]?.verdict,
  )
  if (isOvertaken) sides = placedAgain(campaign, sides, played.sides)
  sides = placedByScenario(campaign, sides, played) ?? sides

  const next: Reworked = { ...match, result: { sides }, facts: played.facts }
  next.typedOver = { sides: adjustments.map((adjustment) => ({ adjustment })) }
  if (!adjustments.some(Boolean)) delete next.typedOver
  if ([played.facts.table, ...played.facts.sides].every((one) => one === null)) delete next.facts
  return next
}

/** The match with what was entered. `match.result` is null for one that is being typed in. */
export function reworked(
  campaign: Campaign,
  match: Account,
  entered: Entered,
  then: CampaignView,
): Reworked | Refused {
  const { facts: rules, ledger } = gameOf(campaign)
  const was = playedOf(match, campaign, then)
  const sides = judged(campaign, entered.result.sides, was.sides)
  let played: PlayedMatch = { ...was, sides, facts: entered.facts ?? factsFor(sides, was) }
  if (played.facts.sides.length !== sides.length) {
    return impossible('The facts must list the same sides as the result.')
  }
  if (entered.casualties) played = withCasualties(campaign, played, entered.casualties)
  const refusal = rules.whyNot?.(played)
  if (refusal) return refusal

  const { scoreAdjustments: adjustments } = entered
  const typing = { typed: sides, old: was.sides, earlier: match.typedOver, adjustments }
  const next = (match.state === null ? typedIn : tracked)(campaign, match, played, typing)
  if ('ok' in next || !ledger || (match.result && match.aftermath === null)) return next

  // Someone who joined a tracked match on the way reaches the roster with their player.
  const entrantsOf = (list: Side[]) =>
    list.map(({ entrantId, playerId }) => [entrantId, match.state === null ? null : playerId])
  const isSameGame = isEqual([was.facts, entrantsOf(was.sides)], [played.facts, entrantsOf(sides)])
  if (match.result && isSameGame) return next
  const earlier = amendmentsKept(campaign, match, then)
  const aftermath =
    next.state === null
      ? rules.aftermath?.({ ...played, sides: next.result.sides }, earlier)
      : ledger.aftermath(next.state, earlier)
  return { ...next, aftermath: aftermath ?? null }
}
