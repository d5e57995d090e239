import { describeHit } from '@shared/games/adrenaline/data/effect'
import type { TurnActions } from '@shared/games/adrenaline/match/words/prompts'
import type { Offers } from '@shared/games/adrenaline/match/offers/hit'
import type { ShotOffers } from '@shared/games/adrenaline/match/offers/shot'

export const describeActions = ({ count, choices }: TurnActions): string =>
  `${count === 2 ? 'Two' : 'One'} of: ${choices.map(({ text }) => text).join(' · ')}`

export const describeRush = ({ purpose, cost, killshotAt }: Offers['rushes'][number]) => ({
  label: `Rush: ${purpose}`,
  cost: { space: `killshot to ${killshotAt}`, free: 'free', 'not-needed': 'not needed' }[cost],
})

/** What the weapon in hand would do to a board: "2 damage: killshot". */
export function describeTake(take: ShotOffers['boards'][number]['take']): string {
  if (!take) return ''
  const hit = describeHit({ damage: take.tokens, marks: take.marks }) || 'no effect'
  return take.effect ? `${hit}: ${take.effect}` : hit
}
