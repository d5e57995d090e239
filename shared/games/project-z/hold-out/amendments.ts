import { z } from 'zod'
import { count, Id, tagged } from '../../../core/fields'
import { corrected, done, impossible, stale, type Outcome } from '../../../core/outcome'
import { listed } from '../../../core/words'
import { characterId, Credit, D6, type Aftermath, type TeamPart } from '../roster/aftermath'
import { credit } from '../roster/credits'
import { baseOf } from '../roster/numbering'
import type { Roster } from '../roster/state'
import { MiniatureNumber } from '../roster/team'

/** `scarRoll` is the second d6, which names a scar. Without it the scar is a bad leg. */
const Roll = z.strictObject({ number: MiniatureNumber, roll: D6, scarRoll: D6.exactOptional() })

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

function creditByHand(team: TeamPart, amendment: Credit, who: string): Outcome {
  const { number, for: what, isEarned } = amendment
  const isAbsent = team.others ? team.others.absent.includes(number) : !team.miniatures[number]
  if (what !== 'part' && isAbsent) return impossible('That miniature did not take part.')
  if (!credit(team, amendment)) return stale()
  return corrected(`${who} ${CREDITS[what][Number(isEarned)]}`)
}

export function amend(aftermath: Aftermath, amendment: Amendment, roster: Roster): Outcome {
  const { teamId } = amendment
  const team = aftermath.teams[teamId]
  if (!team) return impossible('That team did not play in this game.')
  const nameOf = (number: number) => baseOf(roster.teams[teamId]?.team, number)
  if (amendment.type === 'credit') return creditByHand(team, amendment, nameOf(amendment.number))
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
  const isNoted = ({ number, roll, scarRoll }: z.infer<typeof Roll>) =>
    aftermath.rolls[idOf(number)] === roll && aftermath.scarRolls?.[idOf(number)] === scarRoll
  if (rolls.every(isNoted)) return stale()
  for (const { number, roll, scarRoll } of rolls) {
    aftermath.rolls[idOf(number)] = roll
    if (scarRoll) (aftermath.scarRolls ??= {})[idOf(number)] = scarRoll
    else delete aftermath.scarRolls?.[idOf(number)]
  }
  const told = rolls.map(
    ({ number, roll, scarRoll }) =>
      `${nameOf(number)} rolls ${roll}${scarRoll ? `, then ${scarRoll}` : ''}`,
  )
  return done(`Fates: ${listed(told)}`)
}
