import type { Played, TypedOver } from '../../core/facts'
import type { CampaignView, GameTypes } from '../../core/game'
import { isEqual } from '../../core/is-equal'
import { placeRanked, verdictFor, type Placing, type Side } from '../../core/result'
import { gameOf } from '../../games/list'
import type { Campaign } from '../campaign'
import { judged } from './results'

// What is typed over the rules' own result: an adjustment to a score, a guest's name, or places.

type Scene = Omit<Played<GameTypes, CampaignView>, 'campaign'>

const scoredOf = (sides: Side[]) =>
  sides.map(({ score, place, verdict }) => ({ score, place, verdict }))
const scoresOf = (sides: Side[]) => sides.map(({ score }) => score)
const rankedOf = (sides: Side[]) => sides.filter(({ isUnranked }) => !isUnranked)

export function adjusted(side: Side, adjustment: number): Side {
  if (!adjustment) return side
  const sign = adjustment < 0 ? '− ' : side.detail && '+ '
  const detail = `${side.detail} ${sign}Adjustment ${Math.abs(adjustment)}`.trim()
  return { ...side, score: side.score + adjustment, detail }
}

/** The places that the scenario's own rule gives, or null if it has none for these scores. */
export function placedByScenario(campaign: Campaign, sides: Side[], scene: Scene): Side[] | null {
  const placings = gameOf(campaign).facts.judge?.(scoresOf(rankedOf(sides)), scene)
  return placings ? placeRanked(sides, () => placings) : null
}

/** Places sides by new scores. Two that are as level as they were `before` keep their order. */
export function placedAgain(campaign: Campaign, sides: Side[], before: Side[]): Side[] {
  const game = gameOf(campaign)
  if (game.isCooperative) return judged(campaign, sides)
  const old = rankedOf(before)
  return placeRanked(sides, (ranked) => {
    const places = game.judge(scoresOf(ranked)).map(({ place }, index) => {
      const was = old[index] as Side
      const wonTheTie = (other: Side, at: number) =>
        other.score === was.score &&
        other.place < was.place &&
        ranked[at]?.score === ranked[index]?.score
      return place + old.filter(wonTheTie).length
    })
    return places.map((place): Placing => ({ place, verdict: verdictFor(place, places) }))
  })
}

/** A tracked match's sides as the rules give them, with whatever was typed over them. */
export function overlaid(campaign: Campaign, scene: Scene, typedOver?: TypedOver): Side[] {
  const own = scene.sides
  let sides = own.map((side, index) => {
    const { adjustment = 0, guest } = typedOver?.sides[index] ?? {}
    return { ...adjusted(side, adjustment), ...(guest && !side.playerId && { guest }) }
  })
  if (!isEqual(scoresOf(sides), scoresOf(own))) {
    sides = placedByScenario(campaign, sides, scene) ?? placedAgain(campaign, sides, own)
  }
  const { from, to = [] } = typedOver?.places ?? {}
  return isEqual(from, scoredOf(sides)) ? sides.map((side, at) => ({ ...side, ...to[at] })) : sides
}

export interface Typing {
  /** The sides as they were typed, and as they stood before that. */
  typed: Side[]
  old: Side[]
  earlier: TypedOver | undefined
  adjustments: number[] | undefined
}

/** A score that is left as it stood keeps its adjustment, and so follows the facts. */
export function adjustmentOf(
  { typed, old, earlier, adjustments }: Typing,
  at: number,
  own: number,
) {
  const score = typed[at]?.score ?? own
  const kept = earlier?.sides[at]?.adjustment ?? 0
  return adjustments?.[at] ?? (score === old[at]?.score ? kept : score - own)
}

/** What has to be kept so that `overlaid` gives a tracked match the result that was typed. */
export function typedOverFor(campaign: Campaign, scene: Scene, typing: Typing): TypedOver {
  const { typed, old, earlier } = typing
  const sides = scene.sides.map(({ score }, at) => {
    const { playerId, guest } = typed[at] ?? {}
    return { adjustment: adjustmentOf(typing, at, score), ...(guest && !playerId && { guest }) }
  })
  if (isEqual(scoredOf(typed), scoredOf(old))) return { ...earlier, sides }

  const ruled = overlaid(campaign, scene, { sides })
  if (placedByScenario(campaign, ruled, scene)) return { sides }
  const { isCooperative } = gameOf(campaign)
  // Places that were typed for other scores than the final ones say nothing about these.
  if (!isCooperative && !isEqual(scoresOf(typed), scoresOf(ruled))) return { sides }
  const wanted = ruled.map((side, at) => {
    const { place, verdict } = typed[at] ?? side
    const isKept = verdict === old[at]?.verdict && !earlier?.places
    return { ...side, place, verdict: isKept ? side.verdict : verdict }
  })
  const places = { from: scoredOf(ruled), to: scoredOf(judged(campaign, wanted)) }
  return isEqual(places.from, places.to) ? { sides } : { sides, places }
}
