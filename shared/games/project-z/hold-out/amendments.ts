import { z } from 'zod'
import { count, Id, tagged } from '../../../core/fields'
import { corrected, done, impossible, stale, type Outcome } from '../../../core/outcome'
import { listed } from '../../../core/words'
import { characterId, type Aftermath, type TeamPart } from '../roster/aftermath'
import { MiniatureNumber } from '../roster/team'

const Roll = z.strictObject({ number: MiniatureNumber, roll: z.int().min(1).max(6) })

/** What the after-game screen adds to a game's aftermath, or corrects in it. */
export const Amendment = z.lazy(() =>
  z.discriminatedUnion('type', [
    tagged('roll-fates', { teamId: Id, rolls: z.array(Roll).min(1).max(400) }),
    tagged('credit', {
      teamId: Id,
      number: MiniatureNumber,
      for: z.enum(['part', 'loot', 'kill']),
      isEarned: z.boolean(),
    }),
    tagged('other-loot', { teamId: Id, value: count(99) }),
  ]),
)
export type Amendment = z.infer<typeof Amendment>

const CREDITS = {
  part: ['did not take part', 'took part'],
  loot: ['recovered no Loot', 'recovered Loot'],
  kill: ['Slew no rival', 'Slew a rival'],
}

/** Loot that is credited by hand is worth 1, as a marker is until its value is typed. */
function credit(team: TeamPart, amendment: Extract<Amendment, { type: 'credit' }>): Outcome {
  const { number, for: what, isEarned } = amendment
  const part = team.miniatures[number]
  if (what === 'part') {
    if (!!part === isEarned) return stale()
    if (isEarned) team.miniatures[number] = { end: 'operative' }
    else delete team.miniatures[number]
  } else {
    if (!part) return impossible('That miniature did not take part.')
    const key = what === 'loot' ? 'loot' : 'kills'
    if (key in part === isEarned) return stale()
    if (isEarned) part[key] = 1
    else delete part[key]
  }
  return corrected(`#${number} ${CREDITS[what][Number(isEarned)]}`)
}

export function amend(aftermath: Aftermath, amendment: Amendment): Outcome {
  const { teamId } = amendment
  const team = aftermath.teams[teamId]
  if (!team) return impossible('That team did not play in this game.')
  if (amendment.type === 'credit') return credit(team, amendment)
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
