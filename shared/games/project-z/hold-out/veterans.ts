import { isEqual } from '../../../core/is-equal'
import { done, impossible, stale, type Outcome } from '../../../core/outcome'
import { listed, plural } from '../../../core/words'
import { holdsOut } from '../roster/fielding'
import { baseOf } from '../roster/numbering'
import type { Enlisted } from '../roster/state'
import type { Team } from '../roster/team'
import type { Rulings } from '../rulings'
import { serving } from './offers'

/** Those who could go on as veterans, the most experienced first. */
export const possibleVeterans = (team: Team) =>
  serving(team)
    .filter(({ miniature }) => miniature.condition !== 'dead')
    .toSorted((a, b) => (b.miniature.experience ?? 0) - (a.miniature.experience ?? 0))

/** The numbers of the picked veterans, without any that have died or left since. */
export const veteransOf = ({ team, veterans = [] }: Enlisted): number[] =>
  veterans.filter((number) =>
    possibleVeterans(team).some(({ miniature }) => miniature.number === number),
  )

/** `stored` is the team as the players made it, and `now` as the ledger has it. */
export function pickVeterans(
  stored: Enlisted,
  now: Enlisted,
  numbers: number[],
  rulings: Rulings,
): Outcome {
  const { team } = now
  const most = rulings['hold-out-veterans']
  if (!holdsOut(team, rulings)) return impossible(`${team.name} is not playing Hold Out.`)
  if (numbers.length > most) return impossible(`A team takes up to ${plural(most, 'veteran')}.`)
  if (new Set(veteransOf({ ...now, veterans: numbers })).size < numbers.length) {
    return impossible('Each veteran must be a different living miniature of the team.')
  }
  if (isEqual(numbers, stored.veterans ?? [])) return stale()
  stored.veterans = numbers
  const names = listed(numbers.map((number) => baseOf(team, number)))
  return done(`${team.name} takes ${names || 'no veteran'} into the next season`)
}
