import { z } from 'zod'
import { count, Id, tagged } from '../../../core/fields'
import { corrected, done, impossible, stale, type Outcome } from '../../../core/outcome'
import { listed } from '../../../core/words'
import { characterId, Credit, type Aftermath, type TeamPart } from '../roster/aftermath'
import { credit } from '../roster/credits'
import { MiniatureNumber } from '../roster/team'

const Roll = z.strictObject({ number: MiniatureNumber, roll: z.int().min(1).max(6) })

/** What the after-game screen adds to a game's aftermath, or corrects in it. */
export const Amendment = z.lazy(() =>
  z.discriminatedUnion('type', [
    tagged('roll-fates', { teamId: Id, rolls: z.array(Roll).min(1).max(400) }),
    tagged('credit', { teamId: Id, ...Credit.shape }),
    tagged('other-loot', { teamId: Id, value: count(99) }),
  ]),
)
export type Amendment = z.infer<typeof Amendment>

const CREDITS = {
  part: ['did not take part', 'took part'],
  loot: ['recovered no Loot', 'recovered Loot'],
  kill: ['Slew no rival', 'Slew a rival'],
}

function creditByHand(team: TeamPart, amendment: Credit): Outcome {
  const { number, for: what, isEarned } = amendment
  const isAbsent = team.others ? team.others.absent.includes(number) : !team.miniatures[number]
  if (what !== 'part' && isAbsent) return impossible('That miniature did not take part.')
  if (!credit(team, amendment)) return stale()
  return corrected(`#${number} ${CREDITS[what][Number(isEarned)]}`)
}

export function amend(aftermath: Aftermath, amendment: Amendment): Outcome {
  const { teamId } = amendment
  const team = aftermath.teams[teamId]
  if (!team) return impossible('That team did not play in this game.')
  if (amendment.type === 'credit') return creditByHand(team, amendment)
  if (amendment.type === 'other-loot') {
    if (team.otherLoot === amendment.value) return stale()
    team.otherLoot = amendment.value
    return corrected(`other Loot is worth ${amendment.value}`)
  }
  const { rolls } = amendment
  if (rolls.some(({ number }) => team.miniatures[number]?.end !== 'slain')) {
    return impossible('Only the Slain roll for their fate.')
  }
  const idOf = (number: number) => characterId(teamId, number)
  if (rolls.every(({ number, roll }) => aftermath.rolls[idOf(number)] === roll)) return stale()
  for (const { number, roll } of rolls) aftermath.rolls[idOf(number)] = roll
  return done(`Fates: ${listed(rolls.map(({ number, roll }) => `#${number} rolls ${roll}`))}`)
}
